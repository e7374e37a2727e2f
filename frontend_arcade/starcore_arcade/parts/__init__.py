"""Pieces of interface that sections, screens and the chrome share."""
