"""Tables, and the families that make an entry or a patch for each combination of their variables."""
