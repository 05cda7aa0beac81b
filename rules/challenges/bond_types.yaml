contact: A friendly acquaintance, good for information, a skill or a small kindness.
enemy: A lasting foe. Call on it to read their moves, or to rally others who hate them.
favor: One large debt owed to you. It is gone once called in.
membership: Good standing in a group, with its services and introductions.
obligation: Someone you must provide for. Call on it for sympathy, or to push yourself.
patron: A backer who wants your loyalty, and offers introductions, influence or supplies.
rival: Someone out to show you up. Call on it to read their moves, or to outdo them.
