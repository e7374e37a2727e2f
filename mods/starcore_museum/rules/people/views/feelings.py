"""What visitors and staff show that they feel."""

from starcore import Text
from starcore.kit import Frozen

from ...common.words import say
from ..members import Member

GOOD = {
    **{"photo": "📷", "love": "😍", "fun": "🎉", "dream": "🥰", "rest": "🪑", "refreshment": "☕", "toilet": "😌"},
    **{"gifts": "🎁", "seated": "🛋️", "pay_high": "💰", "content": "🙂"},
}
BAD = {
    **{"tired": "🥱", "no_rest": "😩", "no_refreshment": "🥤", "no_toilet": "🚻", "no_seat": "😮‍💨", "pay_low": "💸"},
    **{"unpaid": "💤", "illness": "🤒", "injury": "🩼", "curse": "💀", "crowded": "😖"},
}


class Feeling(Frozen):
    icon: str
    text: Text
    good: bool


def feeling(name: str) -> Feeling:
    return Feeling(GOOD.get(name) or BAD[name], say(f"feel_{name}"), name in GOOD)


def feelings_of(member: Member, mood: dict[str, float]) -> tuple[Feeling, ...]:
    """The worst first."""
    return tuple(map(feeling, [*member.saved["ailments"], *sorted(mood, key=mood.__getitem__)] or ["content"]))
