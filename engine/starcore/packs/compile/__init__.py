"""Checks final data, binds its names, and turns it into content."""
