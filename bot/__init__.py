"""The host: everything between Discord and the rules that no one game owns."""
