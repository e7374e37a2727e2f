"""The fonts to try first. The lists are the same on every system: whichever of them is installed is used."""

from typing import NamedTuple


class Wanted(NamedTuple):
    files: str
    """Patterns for the files' names in lower case, without suffix or spaces. `|` parts them."""
    family: str = ""
    """Which family to take, if the files hold several."""
    zoom: float = 1
    """Brings its letters to the size of the other fonts'."""


def _noto(region: str) -> Wanted:
    files = f"notosanscjk|notosanscjk-*|notosanscjk{region}-*|notosans{region}[-[]*"
    return Wanted(files, f"Noto Sans CJK {region.upper()}")


CHINESE = (
    _noto("sc"),
    Wanted("sourcehansans-*|sourcehansanssc-*|sourcehansanscn-*", "Source Han Sans SC"),
    Wanted("msyh|msyhbd", "Microsoft YaHei"),
    Wanted("hiraginosansgb", "Hiragino Sans GB"),
)
"""English is written with these too, so that the two match."""

_TRADITIONAL = (Wanted("msjh|msjhbd", "Microsoft JhengHei"), Wanted("stheitilight|stheitimedium", "Heiti TC"))
REGIONAL = {
    "ja": (_noto("jp"), Wanted("yugoth[mb]", "Yu Gothic"), Wanted("meiryo|meiryob", "Meiryo"), Wanted("ヒラ*角*w[36]")),
    "ko": (_noto("kr"), Wanted("malgun|malgunbd"), Wanted("applesdgothicneo", "Apple SD Gothic Neo")),
    "zh-tw": (_noto("tc"), *_TRADITIONAL),
    "zh-hk": (_noto("hk"), *_TRADITIONAL),
    "zh-hant": (_noto("tc"), *_TRADITIONAL),
}
"""For the languages that write Chinese characters in their own way."""

ALPHABETS = (Wanted("notosans[-[]*", "Noto Sans", 0.96), Wanted("segoeui|segoeuib"))
SIGNS = (Wanted("dejavusans|dejavusans-bold"), Wanted("seguisym"), Wanted("applesymbols"))
EMOJI = tuple(map(Wanted, ("notocoloremoji*", "noto-colrv1*", "applecoloremoji", "seguiemj", "twemoji*")))

SERIF_CHINESE = (
    Wanted("notoserifcjk-*|notoserifcjksc-*", "Noto Serif CJK SC"),
    Wanted("simsun", "SimSun"),
    Wanted("songti", "Songti SC"),
)
MONO = (Wanted("dejavusansmono|dejavusansmono-bold", zoom=0.92), Wanted("consola|consolab"), Wanted("menlo", zoom=0.92))
CONDENSED = (
    Wanted("dejavusanscondensed|dejavusanscondensed-bold", zoom=0.96),
    Wanted("arialn|arialnb|arialnarrow|arialnarrowbold"),
)

_OF_WINDOWS_AND_MACOS = {
    "arabic": (Wanted("geezapro", "Geeza Pro"),),
    "hebrew": (Wanted("arialhb", "Arial Hebrew"),),
    "thai": (Wanted("leelawui|leelauib"), Wanted("thonburi", "Thonburi")),
}
_INDIAN = Wanted("nirmala|nirmalab", "Nirmala UI")


def for_script(script: str) -> tuple[Wanted, ...]:
    """Noto's `UI` fonts keep their marks within a line's height."""
    noto = Wanted(f"notosans{script}ui[-[]*"), Wanted(f"notosans{script}[-[]*")
    return *noto, *_OF_WINDOWS_AND_MACOS.get(script, ()), Wanted(f"{script}sangammn"), *ALPHABETS, _INDIAN
