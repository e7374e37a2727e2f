"""Goals, tiers and exchanges, and the overview of the whole museum."""
