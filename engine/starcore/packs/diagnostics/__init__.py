"""Faults in packs, and the values that remember where they were written."""
