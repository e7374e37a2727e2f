"""All that changes in a game: records, timers, chance, events and notices, with snapshots to roll back to."""
