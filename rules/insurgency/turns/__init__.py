"""Running the insurgency, two days at a time."""
