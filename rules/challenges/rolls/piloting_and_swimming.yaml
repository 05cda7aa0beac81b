# With `moves`, a success is movement at half the character's Move.
Spacecraft: {skill: Vehicles (Spacecraft)}
Swimming: {skill: Athletics, tn: 12, moves: true}
