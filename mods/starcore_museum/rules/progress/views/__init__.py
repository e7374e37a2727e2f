"""What the screens show of the museum's progress."""
