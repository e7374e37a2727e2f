"""Time that passes with the game closed, and time that is owed to a pack which was left out."""
