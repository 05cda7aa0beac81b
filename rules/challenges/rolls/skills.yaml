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

# The book's other names for them.
spellings:
  Academics (Computer): Academics (Computers)
  Socialize: Socializing
