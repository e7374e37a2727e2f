"""The key `visible`, for any kind."""

from starcore.model.declaring.specs import Spec, key
from starcore.model.values import Condition


class Hideable(Spec):
    """A base that lends a kind the key `visible`, which `game.shows` reads."""

    visible: Condition | None = key("It is shown only while this holds. Hidden is not locked: it works either way.")
