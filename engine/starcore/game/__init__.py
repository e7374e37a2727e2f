"""A game in progress: the world, its commands, loading and exporting it, and the faces `Game` and `System`."""
