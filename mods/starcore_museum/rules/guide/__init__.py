"""How the bot of `starcore simulate` runs a museum."""
