"""Relationships: choosing, triggering and invoking them. Stoking is in `downtime`."""
