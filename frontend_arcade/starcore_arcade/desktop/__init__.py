"""The window, and all else that depends on the player's system."""
