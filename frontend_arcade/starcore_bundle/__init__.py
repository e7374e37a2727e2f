"""Makes a game into a program that needs no Python. Of this package, a bundle holds only `start.py`."""
