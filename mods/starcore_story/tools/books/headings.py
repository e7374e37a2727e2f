"""Tells a chapter's heading from a line of prose."""

import re
import unicodedata
from typing import Literal, NamedTuple

_LONGEST = 120
_DIGITS = dict(zip("〇一二三四五六七八九零两兩壹贰叁肆伍陆柒捌玖", [*range(10), 0, 2, 2, *range(1, 10)], strict=True))
_POWERS = {"十": 10, "拾": 10, "廿": 20, "百": 100, "佰": 100, "千": 1000, "仟": 1000, "万": 10_000}
_ROMAN = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100}
_HAN_NUMBER = f"[{''.join(_DIGITS | _POWERS)}○]{{1,12}}"
_NUMBER = rf"(?:\d{{1,5}}|{_HAN_NUMBER})"
_NUMBER_WORD = (
    r"(?:the\s+)?(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|[a-z]+teen(?:th)?|first|second|third"
    r"|fourth|fifth|sixth|seventh|eighth|ninth|tenth|eleventh|twelfth|last|premier"
    r"|(?:twen|thir|for|fif|six|seven|eigh|nine)t(?:y|ieth)(?:-[a-z]+)?)"
)
_LATIN_NUMBER = rf"(?:\d{{1,5}}|[ivxlc]{{1,9}}|{_NUMBER_WORD})\b"
_LATIN_TITLE = r"\s*(?:[.:—–-]+\s*(?P<title>.*)|(?P<spaced>(?-i:[^a-z,;'’\s]).*))?"
_CHAPTER_WORDS = "chapter|chap\\.|stave|letter|canto|episode|chapitre|kapitel|cap[ií]tulo|capitolo|глава|chương"
_PART_WORDS = "part|book|volume|vol\\.|act|partie|livre|teil|buch|parte|libro|часть|книга"
_NAMES = "prologue|epilogue|interlude|preface|foreword|afterword|introduction|conclusion|prolog|epilog|пролог|эпилог"
_HAN_NAMES = (
    "序章|序言|序幕|序曲|自序|序|前言|引言|楔子|引子|尾声|尾聲|后记|後記|终章|終章|大结局|大結局|完本感言|间章|間章|幕間|"
    "プロローグ|エピローグ|まえがき|あとがき|프롤로그|에필로그"
)
_GAP = r"[\s:·・、.—_|-]"

_ORNAMENTS = " \t☆★◆◇■□●○◎※§=*-_~—─、"
_BRACKETS = str.maketrans("【】〖〗[]《》〈〉<>()", " " * 14)
_SHELF = re.compile(rf"(?:正文卷?|VIP\s*(?:卷|章节)|免费章节|作品相关|最新章节|\d{{1,5}}(?=[.、\s]+第)){_GAP}*", re.I)
_HAN_CHAPTER = re.compile(
    rf"[第제]\s*(?P<number>{_NUMBER})\s*(?P<unit>[章回节節话話幕장화])(?P<gap>{_GAP}*)(?P<title>.*)"
)
_HAN_PART = re.compile(
    rf"(?:第\s*{_NUMBER}\s*[卷巻部篇集]|[卷巻]之?\s*{_NUMBER}|[上中下][卷部篇])(?:{_GAP}+(?P<title>.*))?"
)
_HAN_NAMED = re.compile(
    rf"(?:{_HAN_NAMES}|(?:番外|外传|外傳)[篇章]?\s*{_NUMBER}?|番外之.{{1,20}})(?:{_GAP}+(?P<title>.*))?"
)
_LATIN_CHAPTER = re.compile(rf"(?:{_CHAPTER_WORDS})\s*(?P<number>{_LATIN_NUMBER}){_LATIN_TITLE}", re.I)
_LATIN_PART = re.compile(rf"(?:{_PART_WORDS})\s+{_LATIN_NUMBER}{_LATIN_TITLE}", re.I)
_LATIN_NAMED = re.compile(rf"(?:{_NAMES})\b{_LATIN_TITLE}", re.I)
_MARKDOWN = re.compile(r"#{1,3}\s+(\S.*?)[\s#]*")
_NUMBERED = re.compile(rf"(?P<number>\d{{1,4}}|[IVXLC]{{1,9}}|{_HAN_NUMBER})(?:{_GAP}+(?P<title>.{{0,60}}))?")


class Heading(NamedTuple):
    text: str
    level: Literal["part", "chapter", "named"]
    key: object
    """The same in the list of contents as over the chapter."""
    titled: bool


def _plain(line: str) -> str:
    """Full-width digits and marks made ordinary, and ornaments taken off. 。 stays itself, but ， becomes a comma."""
    return unicodedata.normalize("NFKC", line).translate(_BRACKETS).strip(_ORNAMENTS)


def _value(number: str) -> int | str:
    if number.isdecimal():
        return int(number)
    if set(number.upper()) <= _ROMAN.keys():
        values = [_ROMAN[it] for it in number.upper()]
        return sum(-it if it < after else it for it, after in zip(values, [*values[1:], 0], strict=True))
    if not re.fullmatch(_HAN_NUMBER, number):
        return number.lower()
    total = digits = 0
    for sign in number:
        if sign in _POWERS:
            total, digits = total + (digits or 1) * _POWERS[sign], 0
        else:
            digits = digits * 10 + _DIGITS.get(sign, 0)
    return total + digits


def _is_title(words: str | None) -> bool:
    """As against the rest of a sentence."""
    words = words or ""
    return len(words) <= 50 and ("。" not in words or (len(words) <= 12 and "," not in words))


def _is_han_chapter(found: re.Match[str]) -> bool:
    title = found["title"]
    if found["gap"] or not title:
        return _is_title(title)
    # With no gap it may be a sentence: 第三回合, 第一节课, 第二章里写着.
    if found["unit"] == "章":
        return len(title) <= 24 and not re.search("^(的|里|裡|中[,的])|[。:“「]", title)
    return found["unit"] == "回" and 4 <= len(title) <= 24 and not re.search(r"^合|[^\w\s]", title)


def heading_in(line: str) -> Heading | None:
    if len(line) > _LONGEST:
        return None
    marked = _MARKDOWN.fullmatch(line)
    text = marked[1] if marked else line
    plain = _plain(text)
    if shelf := _SHELF.match(plain):
        plain, text = plain[shelf.end() :].strip(), _SHELF.sub("", text, 1) if _SHELF.match(text) else text
    text = " ".join(text.strip(_ORNAMENTS).split()) or text
    part = _HAN_PART.fullmatch(plain)
    found = _HAN_CHAPTER.search(plain) if part else _HAN_CHAPTER.fullmatch(plain)
    if (found and _is_han_chapter(found)) or (found := _LATIN_CHAPTER.fullmatch(plain)):
        return Heading(text, "chapter", _value(found["number"]), _has_title(found))
    if (found := part if part and _is_title(part["title"]) else _LATIN_PART.fullmatch(plain)) is not None:
        return Heading(text, "part", plain.casefold(), _has_title(found))
    named = _HAN_NAMED.fullmatch(plain)
    if (named and _is_title(named["title"])) or _LATIN_NAMED.fullmatch(plain) or marked:
        return Heading(text, "named", re.sub(r"[\W\d]+$|\W", "", plain.casefold()), True)
    return None


def _has_title(found: re.Match[str]) -> bool:
    return bool(found["title"] or found.groupdict().get("spaced"))


def numbered_heading_in(line: str) -> Heading | None:
    """`3`, `IV.` or `二、河堤`. Such a line is a heading only among others that count up."""
    found = _NUMBERED.fullmatch(_plain(line)) if len(line) <= _LONGEST else None
    title = found["title"] or "" if found else ""
    if not found or not _is_title(title) or (title.endswith((".", "。", ";", ",")) and not title.isupper()):
        return None
    return Heading(" ".join(line.split()), "chapter", _value(found["number"]), bool(title))
