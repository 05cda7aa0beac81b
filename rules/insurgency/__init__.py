"""Insurgencies: factions contend for a society, two days at a time."""
