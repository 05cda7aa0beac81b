"""The team's Trust."""
