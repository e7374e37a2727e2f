"""Gives each entry its final data, by inheritance, patches and translations."""
