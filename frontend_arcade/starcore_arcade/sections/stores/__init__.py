"""What the player holds."""
