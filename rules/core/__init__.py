"""What every game is made of: actions, events, decisions, dice and seats."""
