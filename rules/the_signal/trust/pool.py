"""The size of the Trust pool. What a token adds to a roll is a house rule."""

STARTING_TRUST = 2
MOST_TRUST = 99
