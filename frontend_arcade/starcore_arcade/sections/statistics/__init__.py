"""Sections for figures, present and past."""
