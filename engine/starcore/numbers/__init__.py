"""Arithmetic on numbers and on intervals of them. It knows nothing of formulas or games."""
