# An Endurance test each interval, from this much `gravity` up. A failure's Margin is fatigue, or else the `harm`.
High-g exertion: {tn: 12, interval: 1 effort, gravity: 1.2}
Crushing gravity: {tn: 12, interval: 1 minute, gravity: 5, harm: damage, consequence: Unconscious}
