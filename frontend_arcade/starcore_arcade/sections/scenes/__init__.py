"""Sections that a pack fills with its own words and pictures."""
