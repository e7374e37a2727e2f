"""Sections for what makes resources."""
