# Endurance tests, one each interval. `damage` is how much of a failure's Margin is toxic damage.
Mild Disease: {tn: 12, interval: 1 day, damage: none}
Moderate Disease: {tn: 12, interval: 1 day, damage: half}
Severe Disease: {tn: 14, interval: 1 day, damage: margin}
Deadly Disease: {tn: 16, interval: 1 day, damage: margin}
