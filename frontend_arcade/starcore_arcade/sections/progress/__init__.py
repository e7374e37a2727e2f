"""Sections for what the player unlocks and collects."""
