"""Getting messages and boards to Discord."""
