# Names are from SIGMATA: Repeat the Signal.
# Each effect comes as a blade, for Receivers, and as a training, for Partisans.
# `with` is the tactic or the kind of scene that it works in.
- {effect: double, with: storm, blade: Force Points, training: Shock & Awe}
- {effect: double, with: rush, blade: Gravity Spurs, training: Sentry Removal}
- {effect: double, with: confront, blade: Vox Machina, training: Interrogation}
- {effect: progress-lowers-danger, with: flank, blade: Tracer Step, training: Hit & Run}
- {effect: progress-lowers-danger, with: sneak, blade: Mute Gyros, training: Silent Movement}
- {effect: progress-lowers-danger, with: snoop, blade: Snake Eyes, training: Collection}
- {effect: recover, with: regroup, blade: Bunker Morph, training: Tactical Assessment}
- {effect: recover, with: fade, blade: Chameleon Camo, training: Security Assessment}
- {effect: recover, with: gel, blade: Mimetic Regulator, training: Behavioral Analysis}
- {effect: two-allies, with: suppress, blade: Aegis Eyes, training: Overwatch}
- {effect: two-allies, with: deny, blade: Sonic Sight, training: Deception & Denial}
- {effect: two-allies, with: support, blade: Social Scout, training: De-escalation}
- {effect: mesh, with: combat, blade: Siege Mesh, training: Cover Utilization}
- {effect: mesh, with: evasion, blade: Ghost Mesh, training: Shadow Utilization}
- {effect: mesh, with: intrigue, blade: Elysian Mesh, training: Impersonation}
- {effect: error-handling, blade: Error Handling, training: Fear Suppression}
- {effect: liquid-cooling, blade: Liquid Cooling, training: Resiliency}
- {effect: machine-learning, blade: Machine Learning, training: Fail Fast}
- {effect: share, blade: Peer-to-Peer Seeder, training: Command Presence}
