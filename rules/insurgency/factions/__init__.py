"""Factions: their statistics and traits, and who runs them."""
