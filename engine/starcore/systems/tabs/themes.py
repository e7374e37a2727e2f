"""What a pack writes for a theme."""

from typing import Annotated, Literal

from starcore import Spec, Table, key
from starcore.kit import File, Keywords, Picture

_HEX = "#[0-9a-fA-F]{6}"
Solid = Annotated[str, Keywords(pattern=f"^{_HEX}$", description="`#rrggbb`.")]
Sheer = Annotated[str, Keywords(pattern=f"^{_HEX}([0-9a-fA-F]{{2}})?$", description="`#rrggbb` or `#rrggbbaa`.")]


class Backdrop(Table):
    color: Solid | None = key("A plain colour, or the top of a gradient. With a picture, give its usual colour.")
    to: Solid | None = key("The foot of the gradient.")
    picture: Picture | None = key("Drawn over the colour.")
    fit: Literal["cover", "tile", "stretch"] = key("How the picture fills the area.", default="cover")
    keep_top: int = key("With `stretch`, so many pixels at its top keep their height.", minimum=0, default=0)
    keep_foot: int = key("And so many at its foot.", minimum=0, default=0)


Background = Annotated[
    Backdrop
    | Annotated[
        str,
        Keywords(
            pattern=f"^(nebula|{_HEX})$",
            description='`#rrggbb`, `nebula`, or a table such as `{ picture = "sky.png" }`.',
        ),
    ],
    Keywords(first_if={"type": "object"}),
]


class FontFiles(Table):
    regular: File = key("A TTF or OTF file.")
    bold: File | None = key("Its bold weight.")


Font = Annotated[
    Literal["sans", "serif", "mono", "condensed"] | Annotated[FontFiles | File, Keywords(first_if={"type": "object"})],
    Keywords(first_if={"type": "string", "pattern": "^[^.]*$"}),
]


class ThemeFonts(Table):
    body: Font | None = key("`sans`, `serif`, `mono`, `condensed`, a font file, or `{ regular = FILE, bold = FILE }`.")
    titles: Font | None = key("For the game's name, tabs and headings. The default is `body`.")
    numbers: Font | None = key("For the numbers within any other text. The default is `body`.")


class Roles(Table):
    title: Solid | None = key("Headings.")
    secondary: Solid | None = key("Captions.")
    muted: Solid | None = key("What is locked or disabled.")
    good: Solid | None = key("Gains, and what is done.")
    bad: Solid | None = key("Losses, faults, and prices that cannot be paid.")
    attention: Solid | None = key("Main buttons, dots and full stores. The default is `accent`.")
    info: Solid | None = key("Bars, and entries with no colour of their own. The default is `accent`.")
    special: Solid | None = key("Techs, talents and actions. The default is `accent`.")
    on_accent: Solid | None = key("The words on a main button.")
    card: Sheer | None = key("A card within a panel.")
    sunken: Sheer | None = key("What is locked, disabled or empty.")
    ready: Sheer | None = key("A row or tile of a shop that can be paid for.")
    ready_edge: Sheer | None = key("Its border.")
    buy: Sheer | None = key(
        "The button of a shop's card or row, under the theme's `text`. The default is a main button."
    )
    well: Sheer | None = key("The tile behind an icon.")
    button: Sheer | None = key("An ordinary button.")
    header: Sheer | None = key("The header, the tabs and the footer.")
    line: Sheer | None = key("Rules, and the borders of cards.")
    panel_edge: Sheer | None = key("The borders of panels.")
    edge: Sheer | None = key("The borders of buttons and dialogs.")
    shadow: Sheer | None = key("A hard shadow under each panel. The default is none.")
    track: Sheer | None = key("The empty part of a bar.")


class Theme(Spec, kind="theme"):
    """A game's colours, fonts and shapes. `hud.theme` chooses one. The colours that it leaves out are derived."""

    background: Background | None = key("A colour, `nebula`, or a table with a gradient or a picture.")
    panel: (
        Annotated[
            str,
            Keywords(pattern=f"^(none|{_HEX}([0-9a-fA-F]{{2}})?)$", description="`#rrggbb`, `#rrggbbaa` or `none`."),
        ]
        | None
    ) = key("The colour of panels. With `none`, sections stand on the background, between rules.")
    text: Solid | None = key("The colour of text.")
    accent: Solid | None = key("The colour of what matters.")
    colors: Roles | None = key("Colours in place of derived ones.")
    fonts: ThemeFonts | None = key("What a font lacks, such as Chinese or emoji, comes from the system's.")
    capitals: Literal["none", "all", "small"] = key("Whether titles are set in capitals.", default="none")
    headings: Literal["mark", "plain", "underline", "overline"] | None = key(
        "How a heading is set off. The default is `mark`, or `underline` without panels."
    )
    tabs: Literal["glow", "pill", "block", "underline"] = key("How the current tab is marked.", default="glow")
    radius: float = key("A panel's corners. Those of cards and buttons follow.", minimum=0, maximum=32, default=12)
    glow: float = key("How strongly lit things glow.", minimum=0, maximum=2, default=1)
    density: Literal["compact", "normal", "roomy"] = key("The room in and between panels.", default="normal")
    dividers: bool = key("A rule stands between columns.", default=False)
    margin: float = key("Pixels left free around the window, for a picture's border.", minimum=0, maximum=32, default=0)
