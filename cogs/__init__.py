"""Slash commands, and how events and state look in Discord. Each package here is an extension."""
