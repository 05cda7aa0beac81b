"""SIGMATA: Repeat the Signal, by Chad Walker."""
