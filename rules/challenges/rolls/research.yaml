# The GM sets the TN.
Investigation: {skill: Investigation}
Research (archives): {stat: determination, skill: Language}
Research (social networks): {stat: determination, skill: Socializing}
Research (shady net): {stat: determination, skill: Streetwise}
Research (complex): {stat: determination, skill: Investigation}
