"""Runs a tree of widgets: lays it out, gives it input, and draws it."""
