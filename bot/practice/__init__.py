"""The real bot on a simulated Discord, for the practice table, play scripts and tests."""
