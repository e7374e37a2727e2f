"""The collection and the album."""
