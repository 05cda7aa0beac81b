"""Characters and NPCs: making, editing, retiring and handing on."""
