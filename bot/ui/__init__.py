"""The parts that messages and commands are built from."""
