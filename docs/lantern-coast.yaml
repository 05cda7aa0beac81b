# An example hack: smugglers and lamp-keepers against an occupying navy. Load it with /hack.
name: The Lantern Coast
trainings:
  - {name: Lookout, replaces: Overwatch, about: You call the shots from the rigging.}
  - {name: Soft Oars, replaces: Silent Movement}
  - {name: Too Stubborn to Drown, replaces: Resiliency}
  - {name: Boarding Drill, like: Shock & Awe}
talents:
  - {name: Sea Legs, replaces: Athletic, about: At home on any deck or cliff.}
  - {name: Tide Reader, about: Knows what the water will do an hour from now.}
blades:
  - {name: Coral Hide, replaces: Siege Mesh}
subroutines:
  - {name: Foghorn, replaces: Liberation Frequency, about: A note that shakes the nails from a hull.}
  - {name: False Light, like: Videodrones, about: Show a harbour where there are only rocks.}
factions:
  - name: The Lamp-keepers
    replaces: faith
    wave: Beacon chain
    ideology: The lights belong to everyone at sea, and the navy put them out.
    competency: They see every sail on the coast, and will not lie about any of them.
    favors: [Bring oil to a besieged lighthouse., Free a keeper from the hulks.]
    fallout: [They go dark to save themselves., They guide a navy ship home., They hand over the charts.]
  - {name: The Net-menders, wave: Hot soup, effect: fatigue, move: makers}
