"""What the screens show of the staff."""
