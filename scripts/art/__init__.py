"""Draws the pictures of the packs `base` and `voyage`: `python -m scripts.art`, from the repository's root."""
