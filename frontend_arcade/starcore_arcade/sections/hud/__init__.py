"""What the left column shows by default, and what else a game puts around its tabs."""
