"""What the screens show of the field."""
