"""How a system tells the bot of `starcore simulate` what a player can do."""
