# An Endurance test each interval. A failure's Margin is fatigue, which cannot heal before the `relief`.
Heat: {tn: 16, relief: cooling down}
Cold: {tn: 16, relief: warming up}
