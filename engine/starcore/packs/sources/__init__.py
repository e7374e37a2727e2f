"""Finds packs, orders them, and reads their files."""
