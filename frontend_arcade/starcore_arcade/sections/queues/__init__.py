"""Sections for a queue of projects."""
