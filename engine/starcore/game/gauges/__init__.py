"""Whole numbers that follow a value up and down by events, so that to formulas they stand still in between."""
