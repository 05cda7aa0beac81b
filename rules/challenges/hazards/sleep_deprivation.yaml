# An Endurance test each interval. A failure's Margin is fatigue, which cannot heal before the `relief`.
Sleep deprivation: {tn: 16, interval: 8 hours, first: 2, relief: a full night's sleep, also: Hallucinations may set in.}
