"""THE SIGNAL: Cold War investigation on 2d6, with secret loyalties."""
