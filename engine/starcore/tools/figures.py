"""Numbers in messages to a pack's author."""

from starcore.numbers.big import Number


def figure(value: Number, *, grouped: bool = True) -> str:
    """To twelve digits, with an exponent as a pack would write it."""
    return format(value, ",.12g" if grouped else ".12g").replace("e+", "e")
