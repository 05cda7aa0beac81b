"""What only a fight has: threats, ordnance, Ultimates and reinforcements."""
