"""The voyage. All of it is TOML and pictures; this file only lets the pack be found."""
