# One level for each 20 points of Equipment: morph, armor, weapon and points for a typical member.
Rag-tag: Case, no armor, improvised weapons, 600 CP
Low: Worker pod, armor clothing, medium pistol, 800 CP
Adequate: Exalt, light combat armor, SMG, 1,000 CP
Good: Novacrab, heavy combat armor, railgun assault rifle, 1,200 CP
Professional: Ghost, battlesuit, plasma rifle, 1,400 CP
