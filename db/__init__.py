"""Storage. It knows no game: states and posts are opaque JSON."""
