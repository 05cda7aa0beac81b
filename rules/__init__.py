"""The games as plain Python: no Discord, database, clock or global random."""
