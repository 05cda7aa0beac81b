"""Reading a sheet that was kept somewhere else."""
