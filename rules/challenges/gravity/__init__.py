"""Gravity, which is the same for everyone."""
