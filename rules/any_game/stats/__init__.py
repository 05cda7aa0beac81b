"""A sheet's stats: numbers, tracks, saved rolls and text."""
