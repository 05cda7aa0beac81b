"""The rules of the table itself, which every campaign plays whatever its game."""
