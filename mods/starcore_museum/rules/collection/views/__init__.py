"""What the screens show of the collection."""
