"""The field: the maps, planning a dig, the shuttles and the workshop."""
