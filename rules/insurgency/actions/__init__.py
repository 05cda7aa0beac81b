"""A faction's actions. In the code one is an operation, to tell it from a person's `Action`."""
