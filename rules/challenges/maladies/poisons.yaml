# Endurance tests, one each interval. `damage` is how much of a failure's Margin is toxic damage.
Mild Poison: {tn: 12, interval: 1 hour, damage: half}
Moderate Poison: {tn: 14, interval: 1 hour, damage: margin}
Severe Poison: {tn: 16, interval: 10 minutes, damage: margin}
Deadly Poison: {tn: 18, interval: 1 round, damage: margin}
