"""Entries as nodes and lines: where each goes, and how they are drawn."""
