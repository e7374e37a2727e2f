"""How the bot weighs the moves that the guides give it. Nothing here knows a kind's fields, or a pack's ids."""
