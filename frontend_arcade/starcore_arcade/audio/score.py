"""A score as plain data, and the notes that its numbered notation stands for."""

from dataclasses import dataclass, replace

_KEYS = ("C", "Db", "D", "Eb", "E", "F", "F#", "G", "Ab", "A", "Bb", "B")
_MAJOR = (0, 2, 4, 5, 7, 9, 11)
# Each scale is the major one, begun on another of its degrees.
_MODES = {"major": 0, "dorian": 1, "phrygian": 2, "lydian": 3, "mixolydian": 4, "minor": 5}
_OCTAVE_MARKS = {"": 0, "'": 7, ",": -7}
_MIDDLE_C = 440 * 2 ** (-9 / 12)


@dataclass(frozen=True)
class Note:
    """A pitch in hertz, with its start and length in seconds."""

    pitch: float
    start: float
    length: float


@dataclass(frozen=True)
class Score:
    """The keys of the kind `score`, which its schema describes."""

    melody: tuple[str, ...]
    chords: tuple[int, ...] = (1,)
    bpm: float = 80
    beats: int = 4
    key: str = "C"
    scale: str = "major"
    waveform: str = "triangle"
    cutoff: float = 2400
    reverb: float = 0.4

    @property
    def bar_length(self) -> float:
        return self.beats * 60 / self.bpm

    @property
    def length(self) -> float:
        return self.bar_length * len(self.melody)

    def pitch(self, degree: int) -> float:
        """The frequency of a degree. 8 is the octave above 1, and 0 the step below it."""
        mode = _MODES[self.scale]
        octave, step = divmod(int(degree) - 1 + mode, 7)
        semitones = _KEYS.index(self.key) + 12 * octave + _MAJOR[step] - _MAJOR[mode]
        return float(_MIDDLE_C * 2 ** (semitones / 12))

    def notes(self) -> list[Note]:
        """The melody. A hold carries a note over the bar line, and after a rest is more rest."""
        notes: list[Note] = []
        sounding = False
        for bar, text in enumerate(self.melody):
            signs = text.split()
            step = self.bar_length / len(signs)
            for place, sign in enumerate(signs):
                if sign == ".":
                    sounding = False
                elif sign != "-":
                    degree = int(sign[0]) + _OCTAVE_MARKS[sign[1:]]
                    notes.append(Note(self.pitch(degree), bar * self.bar_length + place * step, step))
                    sounding = True
                elif sounding:
                    notes[-1] = replace(notes[-1], length=notes[-1].length + step)
        return notes
