"""Ornaments that any screen may paint."""
