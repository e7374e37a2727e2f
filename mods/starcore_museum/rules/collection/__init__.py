"""What owning exhibits brings: awards, stickers, and uses for spare copies."""
