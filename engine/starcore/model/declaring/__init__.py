"""How a kind is declared: its typed keys, their schema, and its record."""
