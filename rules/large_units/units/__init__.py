"""A unit's traits, and who controls it."""
