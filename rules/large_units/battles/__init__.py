"""A battle: its rounds, and what units and individuals do in them."""
