# Each condition gives a boon (1) or a bane (-1). The GM sets the TN.
Persuasion: {skill: Persuasion, conditions: {Stranger: -1, Connection: 1, Appeal: 1, Bribe: 1}}
Socializing: {skill: Socializing, conditions: {Outsider: -1, Connection: 1, Appeal: 1, Bribe: 1}}
