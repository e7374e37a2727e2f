"""What the screens show of a hall and its layout."""
