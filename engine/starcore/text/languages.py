"""Which of a text's languages a player is shown."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple, TypeVar

T = TypeVar("T")
UNSTATED = "und"
"""The language of a plain string once it has been translated into English."""
_RENAMED = {"no": "nb", "iw": "he", "in": "id", "tl": "fil"}


class _Variety(NamedTuple):
    script: str
    region: str
    group: str
    """The region whose usage it follows, as Mexico does Latin America's."""


# The interface's own languages do without Babel, which takes a tenth of a second to load.
_COMMON = {
    "en": _Variety("Latn", "US", "US"),
    "en_us": _Variety("Latn", "US", "US"),
    "en_gb": _Variety("Latn", "GB", "001"),
    "zh": _Variety("Hans", "CN", "CN"),
    "zh_cn": _Variety("Hans", "CN", "CN"),
    "zh_tw": _Variety("Hant", "TW", "TW"),
    "zh_hk": _Variety("Hant", "HK", "HK"),
}


@lru_cache(maxsize=256)
def language_tag(language: str) -> str:
    """`zh-TW` and `zh_TW.UTF-8` are both `zh_tw`."""
    return language.split(".")[0].split("@")[0].replace("-", "_").lower()


def general(tag: str) -> str:
    """The language without its script and region."""
    language = tag.partition("_")[0]
    return _RENAMED.get(language, language)


def in_language(table: Mapping[str, T], language: str) -> T | None:
    return table.get(language) or table.get(nearest(table, language))


def nearest(table: Mapping[str, object], language: str) -> str:
    """Pick by script and region, then language, then English, then the first by name; never a blank one."""
    if table.get(language):
        return language
    return _nearest(tuple(tag for tag, text in table.items() if text), language)


@lru_cache(maxsize=1024)
def _nearest(tags: tuple[str, ...], language: str) -> str:
    kin = _nearest_kin(tags, language)
    if UNSTATED not in tags:
        return kin or _nearest_kin(tags, "en") or min(tags, default=language)
    # The original of a text with a translation into traditional Chinese may well be simplified Chinese.
    return kin if kin and ("_" not in kin or _variety(kin).script == _variety(language).script) else UNSTATED


def _nearest_kin(tags: tuple[str, ...], language: str) -> str | None:
    kin = sorted(tag for tag in tags if general(tag) == general(language))
    if len(kin) < 2:
        return kin[0] if kin else None
    wanted, usual = _variety(language), _variety(general(language))

    def likeness(tag: str) -> tuple[bool, ...]:
        script, region, group = _variety(tag)
        is_local, is_plain = region == wanted.region, len(tag.rpartition("_")[2]) == 4 or "_" not in tag
        return script == wanted.script, is_local, group == wanted.group, is_plain, region == usual.region

    return max(kin, key=likeness)


def _variety(tag: str) -> _Variety:
    if tag in _COMMON:
        return _COMMON[tag]
    from babel.core import get_global

    language, rest = general(tag), tag.split("_")[1:]
    script = next((it.title() for it in rest if len(it) == 4), "")
    region = next((it.upper() for it in rest if len(it) in (2, 3)), "")
    likely, parents = get_global("likely_subtags"), get_global("parent_exceptions")
    usual = likely.get(f"{language}_{script or region}") or likely.get(language, "__")
    script, region = script or usual.split("_")[1], region or usual.split("_")[-1]
    parent = parents.get(f"{language}_{region}") or parents.get(f"{language}_{script}_{region}") or region
    return _Variety(script, region, parent.split("_")[-1])
