"""The halls: what stands in them or waits in the store, what it is worth, and building."""
