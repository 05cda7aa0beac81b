"""Pull Strings, and the Standing, Favours and contacts that it uses."""
