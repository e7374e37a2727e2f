"""Moments, as the player reads them."""

from contextlib import suppress
from datetime import datetime


def local_time(moment: datetime) -> str:
    # The system knows no local time for the first and the last years of the calendar.
    with suppress(ValueError, OverflowError, OSError):
        moment = moment.astimezone()
    return moment.replace(tzinfo=None).isoformat(" ", "seconds")
