"""What a pack writes for the calendar."""

from starcore import Spec, key


class Season(Spec, kind="museum_season", required=["name"]):
    """A part of the year. Seasons follow one another in order."""

    days: int = key("Its length in museum days.", minimum=1)
