"""The pages of the panel beside the dome."""
