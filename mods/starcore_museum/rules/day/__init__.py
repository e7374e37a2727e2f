"""The day that ties the other subjects together, and its incidents."""
