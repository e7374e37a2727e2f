"""How the museum stands: the strip on top, the goal's card and the ledger."""
