# An Endurance test each interval. A failure's Margin is fatigue, which cannot heal before the `relief`.
Hunger: {tn: 16, interval: 5 days, relief: food}
Thirst: {tn: 16, interval: 1 day, relief: water}
