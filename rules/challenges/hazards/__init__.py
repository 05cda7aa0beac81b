"""What wears a character down for as long as it lasts."""
