"""Large-scale units: a whole company or war rig fights as one character."""
