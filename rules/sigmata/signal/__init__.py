"""The Signal: igniting it, the Signal Wars, surges and the death squads."""
