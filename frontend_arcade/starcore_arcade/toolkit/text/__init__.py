"""Fonts, glyphs and the breaking of lines."""
