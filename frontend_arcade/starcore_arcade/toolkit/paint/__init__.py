"""Shapes and pictures, as instances for the GPU."""
