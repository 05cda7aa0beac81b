"""Rolling a move, and what follows. Each move's own rule is in `moves`."""
