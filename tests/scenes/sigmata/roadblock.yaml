title: Roadblock
kind: combat
threats:
  - {kind: apc, name: Carrier}
  - {kind: infantry, name: Gunner, danger: 2, weapon: LMG, cover: Carrier}
  - {kind: infantry, name: Sentry, danger: 1, count: 2, weapon: [AR, G]}
reinforcements: [sniper, medic]
