"""The War Room: the COIN Tracker, missions, factions and the EyeOps phase."""
