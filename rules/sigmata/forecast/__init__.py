"""Playing a draft many times over, to see how it tends to go."""
