"""Formulas: parsed, bound to entries at load, and compiled to closures."""
