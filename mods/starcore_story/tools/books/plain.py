"""Finds the chapters of a book in plain text or Markdown."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from . import matter
from .book import Book, Chapter, Unreadable, decoded
from .headings import Heading, heading_in, numbered_heading_in
from .wrapping import Wrapping

_UNSEEN = re.compile("[\u200b\u2060\x1a]")
_FURNITURE = re.compile(r"([-=*_~—─━＝－☆★※]\s*){3,}|[(（]?本章完[)）]?|正文|\[Illustration[^\]]*\]")
_FRONT_MATTER_BLOCK = re.compile(r"\A---\n(?:[\w-]+:.*\n|[ -].*\n)+?---\n")
_AOZORA_NOTE = re.compile("［＃[^］\n]*］")
_AOZORA_HEADING = re.compile("^(?=.*［＃[^］\n]*見出し)", re.M)
_AOZORA_EXTRAS = re.compile(
    r"^-{20,}\n【テキスト中に現れる記号について】.*?^-{20,}$|^底本：.*|《[^》\n]*》|｜", re.M | re.S
)
_LONGEST_LINE_OF_CONTENTS = 120


class Section(NamedTuple):
    heading: Heading
    paragraphs: list[str]


def read_plain(data: bytes, encoding: str | None) -> Book:
    text, encoding = decoded(data, encoding)
    if "\0" in text.rstrip("\0"):
        raise Unreadable(f"it holds NUL bytes, so it is damaged or is not {encoding.upper()}: name its `--encoding`")
    whole = _lines(text.rstrip("\0"))
    body = matter.inside_gutenbergs_wrapper(whole)
    front, sections = _split(whole[body.start : body.stop])
    front += _take_contents(sections)
    told = [it for it in sections if it.paragraphs]
    chapters = [Chapter(it.heading.text, it.paragraphs) for it in told if not matter.is_matter(it.heading.text)]
    left_out = [it.heading.text for it in told if matter.is_matter(it.heading.text)]
    if not chapters:
        credited = [
            index + 1 for index, it in enumerate(front[:-1][:3]) if matter.is_credit(it) and not matter.is_prose(it)
        ]
        skipped = credited[-1] if credited and not any(map(matter.is_prose, front[: credited[-1]])) else 0
        front, chapters = front[:skipped], [Chapter("", front[skipped:])] if front[skipped:] else []
    blurb, opening = _sort_front(front)
    if chapters:
        chapters[0].paragraphs[:0] = opening
    if len(opening) < len(front):
        left_out.insert(0, f"the front matter, {len(front) - len(opening)} of its lines")
    if len(body) < len(whole):
        left_out.append("Project Gutenberg's notices")
    return Book(_title(whole[: body.start], front), chapters, blurb, left_out, encoding)


def _lines(text: str) -> list[str]:
    text = _FRONT_MATTER_BLOCK.sub("", "\n".join(_UNSEEN.sub("", text).splitlines()))
    # Aozora Bunko's texts mark ruby, layout and headings in a notation of their own.
    if _AOZORA_NOTE.search(text) or "【テキスト中に現れる記号について】" in text:
        text = _AOZORA_NOTE.sub("", _AOZORA_HEADING.sub("# ", _AOZORA_EXTRAS.sub("", text)))
    return ["" if len(it) < 200 and _FURNITURE.fullmatch(it.strip()) else it.rstrip() for it in text.split("\n")]


def _split(lines: Sequence[str]) -> tuple[list[str], list[Section]]:
    """The paragraphs before the first heading, and those under each."""
    found = {index: it for index, line in enumerate(lines) if line and (it := heading_in(line.strip()))}
    wrapping = Wrapping(["" if index in found else line for index, line in enumerate(lines)])

    def stands_apart(index: int) -> bool:
        before = lines[index - 1] if index and index - 1 not in found else ""
        after = lines[index + 1] if index + 1 < len(lines) else ""
        inside = wrapping.wrapped and after[:1].islower() and wrapping.runs_on(before, lines[index])
        return not inside and not (wrapping.runs_on(before, lines[index]) and before[-1].islower())

    headings = {index: it for index, it in found.items() if stands_apart(index)}
    if not any(it.level == "chapter" for it in headings.values()):
        headings |= {index: it for index, it in _counting_headings(lines).items() if stands_apart(index)}
    starts = sorted(headings)
    sections = []
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=False):
        heading, under = _with_title(headings[start], lines[start + 1 : end])
        sections.append(Section(heading, wrapping.paragraphs(under)))
    return wrapping.paragraphs(lines[: starts[0] if starts else None]), sections


def _counting_headings(lines: Sequence[str]) -> dict[int, Heading]:
    """Bare numbers that count up from 1, with prose under most of them. A list of contents or a part starts again."""
    runs: list[dict[int, Heading]] = []
    for index, line in enumerate(lines):
        if heading := numbered_heading_in(line.strip()):
            if heading.key == 1:
                runs.append({})
            # The latest run that waits for this number takes it, so a list inside a chapter does not end the count.
            if (run := next((it for it in runs[:-9:-1] if heading.key == len(it) + 1), None)) is not None:
                run[index] = heading

    def heads_prose(run: dict[int, Heading]) -> bool:
        starts = list(run)
        between = [lines[start + 1 : end] for start, end in pairwise(starts)]
        return sum(any(matter.is_prose(it.strip()) for it in under) for under in between) * 2 > len(between)

    return {index: it for run in runs if len(run) > 1 and heads_prose(run) for index, it in run.items()}


def _with_title(heading: Heading, lines: Sequence[str]) -> tuple[Heading, Sequence[str]]:
    """`CHAPTER I.` often has its title on a line of its own."""
    first = next((index for index, it in enumerate(lines) if it), len(lines))
    if heading.titled or not heading.text.isascii() or first + 2 >= len(lines) or lines[first + 1]:
        return heading, lines
    title, rest = lines[first].strip(), lines[first + 1 :]
    if len(title) > 72 or not title[0].isupper() or title.endswith((",", ":")) or not any(rest):
        return heading, lines
    in_title_case = all(it[0].isupper() for it in title.split() if len(it) > 4)
    if title.isupper() or (not matter.ends_a_sentence(title) and (in_title_case or not first)):
        return heading._replace(text=f"{heading.text} {title}"), rest
    return heading, lines


def _take_contents(sections: list[Section]) -> list[str]:
    """Removes the title page and the list of contents from the start of `sections`, and returns their lines."""
    later = Counter(it.heading.key for it in sections)
    listed: list[Heading] = []
    taken: list[str] = []
    count = 0
    for heading, paragraphs in sections:
        later[heading.key] -= 1
        again, bare = later[heading.key] > 0, not any(map(matter.is_prose, paragraphs))
        in_list = any(it.level != "part" for it in listed)
        is_title_page = heading.level == "named" and all(map(matter.is_credit, paragraphs))
        if any(it.key == heading.key for it in listed) and (paragraphs or not again):
            break
        # Prose under a line of the list is what stands between its last line and the first chapter.
        if again and (bare or in_list):
            listed.append(heading)
        elif paragraphs and not is_title_page and not matter.is_matter(heading.text):
            break
        taken += [heading.text, *paragraphs]
        count += 1
    del sections[:count]
    return taken


def _sort_front(front: Sequence[str]) -> tuple[str, list[str]]:
    """The blurb, and any prose that opens the story before its first heading."""
    blurb, opening, under = list[str](), list[str](), ""
    for text in front:
        if labelled := matter.BLURB.fullmatch(text):
            under, text = "blurb", labelled["words"] or ""
        elif matter.CONTENTS.fullmatch(text):
            under = "contents"
        elif matter.is_credit(text) and all(len(it) < _LONGEST_LINE_OF_CONTENTS for it in opening):
            # What came before was a subtitle or a motto.
            opening.clear()
        elif under == "contents" and not _is_listed(text) and matter.is_prose(text) and not heading_in(text):
            under = ""
        if under == "blurb" and matter.is_prose(text):
            blurb.append(text)
        elif not under and not heading_in(text) and (opening or matter.is_prose(text)):
            opening.append(text)
    return " ".join(blurb), opening


def _is_listed(text: str) -> bool:
    return len(text.encode(errors="replace")) < _LONGEST_LINE_OF_CONTENTS or bool(re.match(r"[\dIVXL]+\b\W\W", text))


def _title(wrapper: Sequence[str], front: Sequence[str]) -> str:
    for line in (*wrapper, *front[:5]):
        if found := matter.TITLE.fullmatch(line.strip()):
            return found[1] or found[2]
    first = front[0] if front else ""
    is_other = matter.is_prose(first) or matter.is_credit(first) or matter.is_matter(first) or heading_in(first)
    return "" if is_other or len(first) > 80 else first
