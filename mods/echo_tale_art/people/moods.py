"""What a face does, whoever's it is."""

from dataclasses import astuple, dataclass


@dataclass(frozen=True)
class Mood:
    """Each measure is 0 at rest, and about 1 at its fullest."""

    worry: float = 0  # the inner ends of the brows rise; below 0 they knit
    lift: float = 0  # both brows rise
    cock: float = 0  # one brow rises
    lids: float = 0  # the eyes widen; below 0 they droop
    squint: float = 0  # the cheeks push the lower lids up
    aside: float = 0  # the gaze goes forward; below 0, back toward the reader
    down: float = 0
    smile: float = 0
    smirk: float = 0
    gape: float = 0
    blush: float = 0
    tilt: float = 0  # degrees; above 0 the head bows

    def on(self, rest: "Mood", reach: float) -> "Mood":
        """As it shows on someone with that resting face, who lets `reach` of it out."""
        return Mood(*(usual + felt * reach for usual, felt in zip(astuple(rest), astuple(self), strict=True)))


MOODS = {
    "calm": Mood(),
    "glad": Mood(worry=0.2, lift=0.4, squint=0.9, smile=1.25, gape=0.6, blush=0.5, tilt=-5),
    "sad": Mood(worry=1.25, lids=-0.55, aside=-0.3, down=1, smile=-0.8, tilt=8),
    "cross": Mood(worry=-1.0, lift=-0.25, lids=-0.2, squint=0.3, aside=0.4, smile=-0.85, blush=0.3, tilt=3),
    "wry": Mood(cock=1, lids=-0.6, aside=-1.5, smile=0.3, smirk=1, tilt=-3),
    "startled": Mood(worry=0.4, lift=1.2, lids=0.8, smile=-0.25, gape=0.95, tilt=-6),
}
