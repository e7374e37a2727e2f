"""What each icon is made of, by its entry's id."""

from .style import (
    CYAN,
    DARK,
    EMBER,
    GOLD,
    GREEN,
    ICE,
    PINK,
    ROSE,
    STEEL,
    WHITE,
    WOOD,
    Part,
    arc,
    ball,
    cut,
    moved,
    slab,
    star,
    stroke,
)


def _drone(color: str) -> list[Part]:
    return [
        slab(color, 4, 36, 24, 28),
        slab(color, 72, 36, 24, 28),
        ball(STEEL, 50, 50, 27),
        ball(DARK, 50, 50, 14),
        ball(color, 50, 50, 8),
    ]


def _ship(color: str, beam: float) -> list[Part]:
    left, right = 50 - beam, 50 + beam
    return [
        cut(color, 50, 34, 94, 84, 50, 70, 6, 84),
        cut(STEEL, 50, 4, right, 40, right, 82, left, 82, left, 40),
        ball(color, 50, 42, 7),
        cut(GOLD, 42, 84, 58, 84, 50, 98),
    ]


def _house(color: str) -> list[Part]:
    return [slab(STEEL, 18, 46, 64, 44), cut(color, 50, 10, 94, 50, 6, 50), slab(GOLD, 42, 62, 16, 28)]


def _tower(color: str) -> list[Part]:
    return [cut(color, 50, 24, 98, 6, 98, 42), cut(STEEL, 40, 34, 60, 34, 70, 94, 30, 94), ball(GOLD, 50, 24, 14)]


_GEM = [
    cut(CYAN, 26, 16, 74, 16, 94, 40, 50, 92, 6, 40),
    stroke(WHITE, 2, 6, 40, 94, 40),
    stroke(WHITE, 2, 50, 16, 32, 40, 50, 92, 68, 40, 50, 16),
]
_BELL = [ball(GOLD, 50, 84, 10), cut(GREEN, 50, 6, 68, 18, 75, 40, 78, 62, 92, 80, 8, 80, 22, 62, 25, 40, 32, 18)]
_PEAR = [
    cut(GREEN, 50, 20, 62, 28, 66, 46, 80, 64, 76, 86, 50, 96, 24, 86, 20, 64, 34, 46, 38, 28),
    stroke(WOOD, 5, 50, 22, 52, 6),
    cut(GOLD, 54, 14, 68, 3, 84, 8, 70, 20),
]
_FLAME = [
    cut(EMBER, 52, 4, 66, 34, 76, 24, 86, 62, 72, 90, 30, 90, 14, 62, 32, 30, 38, 42),
    cut(GOLD, 50, 48, 64, 74, 56, 90, 42, 90, 36, 74),
]
_SPOOL = [ball(STEEL, 50, 50, 44), *(ball(DARK, x, y, 11) for x, y in ((50, 26), (29, 62), (71, 62)))]
_GLASS = [
    cut(ICE, 24, 12, 76, 12, 54, 50, 76, 88, 24, 88, 46, 50),
    slab(STEEL, 18, 4, 64, 9),
    slab(STEEL, 18, 87, 64, 9),
]
_LETTER = [slab(WHITE, 6, 22, 88, 58), stroke(DARK, 4, 6, 22, 50, 58, 94, 22), ball(ROSE, 50, 58, 9)]
_LAMP = [
    arc(STEEL, 5, 50, 20, 15),
    cut(GOLD, 34, 30, 66, 30, 76, 82, 24, 82),
    slab(STEEL, 28, 22, 44, 10),
    slab(STEEL, 20, 82, 60, 12),
    star(WHITE, 50, 58, 17, 6),
]
_TRUNK = [
    cut(WOOD, 16, 24, 84, 24, 94, 42, 94, 84, 6, 84, 6, 42),
    stroke(DARK, 4, 6, 48, 94, 48),
    slab(GOLD, 42, 42, 16, 20),
]
_GEAR = [star(ROSE, 50, 50, 48, 34, 9), ball(STEEL, 50, 50, 25), ball(DARK, 50, 50, 11)]
_SAIL = [
    cut(WHITE, 54, 4, 92, 74, 54, 74),
    cut(CYAN, 46, 18, 46, 74, 10, 74),
    cut(STEEL, 8, 80, 94, 80, 78, 96, 22, 96),
]

BASE = {
    "crystals": _GEM,
    "insights": [star(PINK, 50, 50, 48, 16), star(WHITE, 82, 18, 13, 4)],
    "energy": [cut(GOLD, 62, 3, 18, 58, 46, 58, 36, 97, 84, 38, 54, 38)],
    "contact": [cut(CYAN, 96, 4, 58, 80, 20, 42), stroke(WHITE, 3, 44, 56, 80, 20), ball(WHITE, 34, 66, 26)],
    "permanent_bonus": [cut(ROSE, 50, 4, 90, 46, 66, 46, 66, 72, 34, 72, 34, 46, 10, 46), slab(STEEL, 28, 80, 44, 14)],
    "ascensions": [
        stroke(PINK, 6, 32, 68, 32, 92),
        stroke(PINK, 6, 50, 66, 50, 98),
        stroke(PINK, 6, 68, 68, 68, 92),
        star(GOLD, 50, 38, 37, 17, 5),
    ],
    "echoes": _BELL,
    "min_1": [
        cut(GREEN, 26, 36, 74, 36, 50, 97),
        slab(STEEL, 20, 10, 60, 26),
        stroke(DARK, 4, 31, 50, 69, 44),
        stroke(DARK, 4, 39, 70, 62, 62),
    ],
    "min_2": [
        cut(STEEL, 36, 16, 62, 22, 96, 90, 4, 90),
        cut(ROSE, 40, 17, 58, 21, 54, 48, 68, 90, 50, 64, 34, 90, 43, 48),
    ],
    "min_3": [it for x, y in ((50, 24), (26, 72), (74, 72)) for it in moved(_drone(GOLD), x, y, 0.55, -20)],
    "min_4": [star(CYAN, x, y, 22, 15.5) for x, y in ((50, 25), (25, 50), (75, 50), (50, 75))],
    "min_5": [ball(GOLD, 50, 50, 27), *(arc(PINK, 11, 50, 50, 41, at, at + 44) for at in range(8, 360, 60))],
    "idle_scan": [
        cut(STEEL, 36, 62, 54, 94, 18, 94),
        cut(GREEN, 12, 22, 78, 80, 48, 80, 20, 58),
        stroke(WHITE, 4, 44, 52, 62, 34),
        arc(GREEN, 5, 62, 34, 16, -100, 10),
        arc(GREEN, 5, 62, 34, 29, -100, 10),
    ],
    "idle_refine": _GEAR,
    "idle_archive": [
        cut(GOLD, 20, 8, 70, 6, 84, 28, 76, 50, 84, 72, 56, 94, 18, 88),
        *(stroke(DARK, 5, 30, y, 66 - y / 8, y) for y in (30, 48, 66)),
    ],
    "idle_anchor": [
        arc(PINK, 6, 50, 16, 10),
        slab(PINK, 45, 26, 10, 60),
        slab(STEEL, 28, 34, 44, 9),
        cut(PINK, 8, 52, 30, 74, 50, 80, 70, 74, 92, 52, 80, 84, 50, 97, 20, 84),
    ],
    "idle_drones": [
        *moved(_drone(GREEN), 48, 60, 0.92),
        stroke(WHITE, 7, 80, 4, 80, 30),
        stroke(WHITE, 7, 67, 17, 93, 17),
    ],
    "idle_resonance": [
        ball(PINK, 50, 50, 17),
        *(
            arc(color, 6, 50, 50, reach, at - 48, at + 48)
            for color, reach in ((PINK, 30), (CYAN, 44))
            for at in (0, 180)
        ),
    ],
    "site_outer_ring": [
        ball(PINK, 50, 50, 17),
        *(arc(GREEN, 13, 50, 50, 38, *it) for it in ((0, 110), (124, 200), (226, 342))),
    ],
    "site_orchard": _PEAR,
    "site_shipyard": [
        slab(STEEL, 20, 10, 13, 76),
        slab(ROSE, 6, 14, 86, 12),
        stroke(WHITE, 3, 74, 26, 74, 52),
        arc(GOLD, 5, 74, 61, 9, -90, 180),
        slab(STEEL, 6, 84, 88, 11),
    ],
    "site_silent_city": [
        slab(STEEL, 6, 46, 28, 46),
        cut(CYAN, 34, 24, 50, 5, 66, 24, 66, 92, 34, 92),
        slab(STEEL, 66, 34, 28, 58),
        *(slab(DARK, x, y, 9, 11) for x, y in ((15, 58), (45, 34), (45, 58), (76, 46))),
    ],
    "site_dead_sun": [star(EMBER, 50, 50, 49, 36, 12), ball(DARK, 53, 48, 33)],
    "site_listening_room": [
        arc(STEEL, 6, 50, 46, 28, 0, 180),
        slab(STEEL, 46, 74, 8, 14),
        slab(STEEL, 28, 87, 44, 9),
        ball(PINK, 50, 35, 19, 30),
    ],
    "site_core_heart": [ball(PINK, 50, 50, 46), ball(DARK, 50, 50, 26), star(GOLD, 50, 50, 23, 8)],
}

VOYAGE = {
    "canvas": _SAIL,
    "sailmaking": _SAIL,
    "vigil": [*moved(_BELL, 44, 56, 0.82), star(WHITE, 82, 20, 16, 5)],
    "refit": [*moved(_GEAR, 32, 32, 0.62), *moved(_drone(CYAN), 60, 68, 0.75, -25)],
    "mite": moved(_drone(GREEN), 50, 50, 0.85, -25),
    "hauler": _ship(CYAN, 22),
    "icebreaker": _ship(ICE, 10),
    "stoker": _ship(EMBER, 16),
    "ferry": [*moved(_ship(GREEN, 14), 28, 42, 0.62), *moved(_ship(GOLD, 14), 72, 60, 0.62)],
    "lamplighter": [*moved(_drone(PINK), 50, 28, 0.85), *moved(_LAMP, 50, 74, 0.5)],
    "quay": [
        *moved(_SAIL, 62, 36, 0.66),
        slab(WOOD, 4, 70, 92, 11),
        slab(STEEL, 14, 56, 11, 40),
        slab(STEEL, 74, 81, 11, 15),
    ],
    "post_office": _LETTER,
    "beam_house": _tower(PINK),
    "cold_frames": [cut(ICE, 50, 8, 94, 44, 94, 92, 6, 92, 6, 44), *moved(_PEAR, 50, 60, 0.58)],
    "watch_hut": _house(ICE),
    "icefall": [cut(ICE, 4, 8, 96, 8, 84, 62, 72, 28, 54, 96, 38, 30, 22, 74)],
    "ash_shelf": [cut(STEEL, 4, 90, 20, 56, 96, 56, 84, 90), *moved(_FLAME, 56, 30, 0.55)],
    "old_kiln": [
        cut(WOOD, 38, 4, 62, 4, 64, 26, 90, 56, 90, 94, 10, 94, 10, 56, 36, 26),
        ball(DARK, 50, 68, 23),
        *moved(_FLAME, 50, 68, 0.42),
    ],
    "baggage_hall": _TRUNK,
    "green_porch": _house(GREEN),
    "gold_porch": _house(GOLD),
    "turning_place": [
        arc(GREEN, 13, 50, 42, 28, 180, 360),
        slab(GREEN, 15, 42, 14, 50),
        cut(GOLD, 58, 42, 98, 42, 78, 80),
    ],
    "quiet_gallery": [ball(STEEL, 50, 50, 46), ball(DARK, 50, 50, 34), *moved(_BELL, 50, 50, 0.45)],
    "lamp_tower": _tower(GOLD),
    "sixty_hulls": [it for x, y in ((20, 66), (80, 66), (50, 40)) for it in moved(_ship(ROSE, 16), x, y, 0.52)],
}

RELICS = {
    GOLD: {
        "rivet_gun": [
            slab(STEEL, 8, 20, 70, 28),
            slab(GOLD, 78, 28, 20, 12),
            cut(WOOD, 18, 48, 44, 48, 36, 92, 12, 92),
        ],
        "tram_rail": [
            *(slab(WOOD, 8, y, 84, 11) for y in (16, 44, 72)),
            slab(STEEL, 24, 2, 11, 96),
            slab(STEEL, 65, 2, 11, 96),
        ],
        "temple_tile": [
            cut(GREEN, 34, 14, 66, 14, 76, 46, 98, 58, 88, 76, 12, 76, 2, 58, 24, 46),
            ball(GOLD, 50, 52, 12),
        ],
        "moros_stamp": [
            ball(WOOD, 50, 20, 17),
            slab(WOOD, 42, 32, 16, 30),
            slab(STEEL, 14, 60, 72, 20),
            slab(ROSE, 18, 80, 64, 10),
        ],
        "empty_tank": [ball(STEEL, 50, 54, 34, 43), slab(GOLD, 38, 2, 24, 12), ball(DARK, 50, 52, 17)],
        "left_boot": [cut(WOOD, 48, 6, 86, 6, 86, 76, 8, 76, 14, 56, 48, 46), slab(STEEL, 6, 76, 82, 18)],
    },
    CYAN: {
        "tuning_fork": [
            cut(CYAN, 26, 2, 39, 2, 39, 50, 61, 50, 61, 2, 74, 2, 74, 58, 56, 68, 56, 98, 44, 98, 44, 68, 26, 58)
        ],
        "spoon": moved([slab(STEEL, 45, 36, 10, 66), ball(WHITE, 50, 20, 18, 24)], 50, 50, 1, 35),
        "frozen_hour": _GLASS,
        "long_spool": [*_SPOOL, stroke(GOLD, 6, 50, 94, 98, 94)],
        "earphone": [arc(STEEL, 9, 50, 50, 38, 170, 350), ball(CYAN, 22, 66, 19, 26)],
        "blank_spool": [ball(WHITE, 50, 50, 44), ball(DARK, 50, 50, 10)],
    },
    GREEN: {
        "pear_cutting": _PEAR,
        "tide_glass": [
            ball(ICE, 50, 56, 40),
            cut(CYAN, 12, 60, 34, 48, 62, 62, 88, 50, 80, 82, 50, 96, 20, 82),
            slab(WOOD, 40, 2, 20, 16),
        ],
        "blanket": [
            slab(ROSE, 8, 20, 84, 62),
            *(stroke(WHITE, 5, x, 20, x, 82) for x in (24, 76)),
            stroke(WHITE, 5, 8, 62, 92, 62),
        ],
        "warm_coal": _FLAME,
        "watering_can": [
            arc(STEEL, 7, 24, 52, 19),
            cut(GREEN, 62, 62, 90, 22, 99, 32, 66, 82),
            slab(GREEN, 24, 30, 44, 58),
        ],
    },
    ROSE: {
        "house_key": [
            arc(GOLD, 11, 26, 50, 18),
            cut(GOLD, 44, 44, 98, 44, 98, 74, 86, 74, 86, 56, 78, 56, 78, 70, 68, 70, 68, 56, 44, 56),
        ],
        "fern": [
            stroke(WOOD, 5, 50, 8, 50, 98),
            *(
                cut(GREEN, 50, y + 16, 50 + side * (18 + y / 2.4), y - 6, 50, y + 2)
                for y in (12, 32, 52, 72)
                for side in (-1, 1)
            ),
        ],
        "tap": [
            slab(STEEL, 34, 12, 12, 24),
            slab(ROSE, 20, 4, 40, 12),
            cut(GOLD, 4, 32, 70, 32, 86, 46, 86, 66, 64, 66, 64, 54, 4, 54),
            cut(CYAN, 75, 72, 85, 88, 75, 98, 65, 88),
        ],
        "purse": [cut(ROSE, 34, 8, 66, 8, 58, 28, 88, 62, 80, 92, 20, 92, 12, 62, 42, 28), *moved(_BELL, 50, 64, 0.4)],
        "ballot": [slab(WHITE, 18, 6, 64, 88), stroke(ROSE, 10, 30, 52, 46, 68, 72, 28)],
        "postbag": _LETTER,
    },
    PINK: {"kept_lamp": _LAMP},
}
