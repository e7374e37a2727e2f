"""What every page uses: the player's choices, the tool in hand, pictures of entries, and widgets."""
