# The stat that each skill uses unless another is named.
skills:
  Academics (Biology): intelligence
  Academics (Computers): intelligence
  Academics (Economics): intelligence
  Academics (Engineering): intelligence
  Academics (Physics): intelligence
  Animals: charisma
  Athletics: speed
  Awareness: perception
  Investigation: perception
  Language: intelligence
  Medicine: intelligence
  Persuasion: charisma
  Projectiles: dexterity
  Socializing: charisma
  Stealth: dexterity
  Streetwise: charisma
  Trade (Electrician): dexterity
  Trade (Mechanic): dexterity
  Trade (Welder): dexterity
  Vehicles (Spacecraft): dexterity

# The text's other names for them.
spellings:
  Academics (Computer): Academics (Computers)
  Socialize: Socializing

# Boons (1) and banes (-1) on tests of a stat or a skill. Other consequences are the GM's to weigh.
consequences:
  Coughing: {dexterity: -1, perception: -1}
  Headache: {intelligence: -1, perception: -1}
  Stench: {charisma: -1, Stealth: -1}
  Dimmed Senses: {perception: -1}
  Ruptured Senses: {perception: -1}
  Euphoric: {Socializing: 1}

# The consequence that each symptom gives.
symptoms:
  Blindness: Blind
  Weak Blindness: Dimmed Senses
  Convulsion: Hindered
  Coughing: Coughing
  Headache: Headache
  Incapacitation: Incapacitated
  Insanity: Dazed
  Insanity (Desire): Desire
  Insanity (Fear): Fear
  Minor Symptom: Unwell
  Narcotic Effect: Euphoric
  Stench: Stench

maladies:
  Mild Disease: {tn: 12, interval: 1 day, damage: none}
  Moderate Disease: {tn: 12, interval: 1 day, damage: half}
  Severe Disease: {tn: 14, interval: 1 day, damage: margin}
  Deadly Disease: {tn: 16, interval: 1 day, damage: margin}
  Mild Poison: {tn: 12, interval: 1 hour, damage: half}
  Moderate Poison: {tn: 14, interval: 1 hour, damage: margin}
  Severe Poison: {tn: 16, interval: 10 minutes, damage: margin}
  Deadly Poison: {tn: 18, interval: 1 round, damage: margin}

# An Endurance test each interval, costing its Margin on a failure. Fatigue cannot heal before the `relief`.
hazards:
  Sleep deprivation: {tn: 16, interval: 8 hours, first: 2, relief: a full night's sleep, also: Hallucinations may set in.}
  Hunger: {tn: 16, interval: 5 days, relief: food}
  Thirst: {tn: 16, interval: 1 day, relief: water}
  Suffocation: {tn: 16, interval: 1 round, breath: true}
  Heat: {tn: 16, relief: cooling down}
  Cold: {tn: 16, relief: warming up}
  High-g exertion: {tn: 12, interval: 1 effort, gravity: 1.2}
  Crushing gravity: {tn: 12, interval: 1 minute, gravity: 5, harm: damage, consequence: Unconscious}

# Single tests that the text spells out. Conditions give a boon (1) or a bane (-1).
situations:
  Persuasion: {skill: Persuasion, conditions: {Stranger: -1, Connection: 1, Appeal: 1, Bribe: 1}}
  Socializing: {skill: Socializing, conditions: {Outsider: -1, Connection: 1, Appeal: 1, Bribe: 1}}
  Investigation: {skill: Investigation}
  Research (archives): {stat: determination, skill: Language}
  Research (social networks): {stat: determination, skill: Socializing}
  Research (shady net): {stat: determination, skill: Streetwise}
  Research (complex): {stat: determination, skill: Investigation}
  Spacecraft: {skill: Vehicles (Spacecraft)}
  Swimming: {skill: Athletics, tn: 12, moves: true}

projects:
  Winch and pulley: [8, 1 minute, Trade (Mechanic), Trade (Mechanic)]
  Stasis pod controls: [8, 1 hour, Medicine, Trade (Electrician)]
  Lipstick laser: [10, 1 hour, Socializing, Trade (Electrician)]
  Net stalking software: [10, 1 day, Academics (Computers), Academics (Computers)]
  Designer firearm: [10, 1 day, Projectiles, Trade (Welder)]
  Space navigation system: [10, 1 week, Academics (Physics), Vehicles (Spacecraft)]
  Bioengineered plague: [12, 1 month, Academics (Biology), Medicine]
  Murderbot: [12, 1 week, Academics (Engineering), Trade (Electrician)]
  Upgraded spaceship engine: [12, 1 month, Academics (Engineering), Vehicles (Spacecraft)]
  Currency exchange software: [12, 1 week, Academics (Economics), Academics (Computers)]
  Bioengineered pet: [14, 1 month, Animals, Academics (Biology)]
  Novel brain surgery: [14, 1 day, Academics (Biology), Medicine]

bonds:
  contact: A friendly acquaintance, good for information, a skill or a small kindness.
  enemy: A lasting foe. Call on it to read their moves, or to rally others who hate them.
  favor: One large debt owed to you. It is gone once called in.
  membership: Good standing in a group, with its services and introductions.
  obligation: Someone you must provide for. Call on it for sympathy, or to push yourself.
  patron: A backer who wants your loyalty, and offers introductions, influence or supplies.
  rival: Someone out to show you up. Call on it to read their moves, or to outdo them.
