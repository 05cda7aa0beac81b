# An Endurance test each round. A failure's Margin is fatigue. A held breath delays it by Endurance in rounds.
Suffocation: {tn: 16, interval: 1 round, breath: true}
