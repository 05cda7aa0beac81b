"""Saga Machine's tests, bonds and hazards."""
