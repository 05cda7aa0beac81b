"""Evasion scenes: navpoints, car chases and horror."""
