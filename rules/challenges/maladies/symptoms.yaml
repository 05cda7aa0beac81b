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

# Boons (1) and banes (-1) on tests of a stat or a skill. Other consequences are the GM's to weigh.
consequences:
  Coughing: {dexterity: -1, perception: -1}
  Headache: {intelligence: -1, perception: -1}
  Stench: {charisma: -1, Stealth: -1}
  Dimmed Senses: {perception: -1}
  Ruptured Senses: {perception: -1}
  Euphoric: {Socializing: 1}
