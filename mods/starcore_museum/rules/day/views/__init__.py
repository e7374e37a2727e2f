"""What the screens show of today."""
