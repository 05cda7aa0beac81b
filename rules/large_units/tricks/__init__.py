"""Tricks, which a unit buys with its hits."""
