"""The war around the scenes: missions, factions, EyeOps, upgrades and Block Wars."""
