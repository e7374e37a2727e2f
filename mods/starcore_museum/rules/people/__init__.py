"""Staff and visitors."""
