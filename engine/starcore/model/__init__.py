"""What packs are turned into: entries, their kinds, and the catalog that holds them. Nothing here changes in play."""
