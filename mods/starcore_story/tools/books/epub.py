"""Finds the chapters of an EPUB 2 or 3, by its table of contents."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from . import matter
from .book import Book, Chapter, decoded
from .container import Container
from .headings import heading_in
from .markup import Block, blocks_of, parsed
from .package import Package

# In characters. What is longer is not left out on a hint alone, such as its file's name.
_LONGEST_MATTER = 3000


@dataclass
class Piece:
    """A stretch of one document."""

    title: str | None = None
    """None unless the table of contents leads to it."""
    hinted: bool = False
    """The package takes it for front or back matter."""
    blocks: list[Block] = field(default_factory=list)

    @property
    def length(self) -> int:
        return sum(len(it.text) for it in self.blocks)

    @property
    def name(self) -> str:
        return self.title or next((it.text for it in self.blocks[:1] if it.level or _is_numbered(it.text)), "")


def read_epub(data: bytes, encoding: str | None) -> Book:
    container = Container(data)
    package, pieces = Package(container), []
    # A table of contents with one line, such as "Start", says nothing of the chapters.
    has_contents = sum(map(len, package.contents.values())) > 1
    for name in package.spine:
        blocks = blocks_of(parsed(decoded(container.read(name), encoding, f"`{name}`")[0]))
        titles = _titles(blocks, package.contents.get(name, {}))
        if not has_contents:
            named = {} if any(it.level for it in blocks) else titles
            titles = dict.fromkeys([0, *_chapter_headings(blocks)], "") | named
        pieces += _cut(blocks, titles, package.hints.get(name, ()))
    left_out = _unwrap(pieces)
    chapters = _chapters(pieces, package.title, left_out)
    return Book(package.title, chapters, package.blurb, list(dict.fromkeys(left_out)))


def _is_numbered(text: str) -> bool:
    heading = heading_in(text)
    return heading is not None and heading.level == "chapter"


def _titles(blocks: list[Block], listed: Mapping[str, str]) -> dict[int, str]:
    """By the block that each leads to. An anchor that is missing leads to the top, as in a reader."""
    places = {anchor: index for index, it in enumerate(blocks) for anchor in it.anchors}
    lost = [title for anchor, title in listed.items() if anchor not in places]
    return dict(enumerate(lost[:1])) | {places[anchor]: title for anchor, title in listed.items() if anchor in places}


def _chapter_headings(blocks: list[Block]) -> list[int]:
    """Those that are worded as a chapter's, or else the highest that there are two of."""
    worded = [index for index, it in enumerate(blocks) if (it.level or not it.is_link) and heading_in(it.text)]
    ranks = ([index for index, it in enumerate(blocks) if it.level == level] for level in (1, 2, 3))
    if any(_is_numbered(blocks[it].text) for it in worded):
        return worded
    return next((it for it in ranks if len(it) > 1 and it != list(range(it[0], it[-1] + 1))), [])


def _cut(blocks: list[Block], titles: Mapping[int, str], hints: Collection[str]) -> list[Piece]:
    pieces: list[Piece] = []
    for index, block in enumerate(blocks):
        hinted = any(it in hints for it in (*block.anchors, *[""] * (not index)))
        if not pieces or index in titles or hinted:
            pieces.append(Piece(titles.get(index), hinted))
        pieces[-1].blocks += [block] if block.text else []
    return pieces


def _unwrap(pieces: list[Piece]) -> list[str]:
    """Takes out the blocks that are marked as no part of the story, and returns what they were."""
    blocks = [it for piece in pieces for it in piece.blocks]
    body = matter.inside_gutenbergs_wrapper([it.text for it in blocks])
    for block in blocks[: body.start] + blocks[body.stop :]:
        block.matter = "Project Gutenberg's notices"
    for piece in pieces:
        if piece.blocks and all(it.matter for it in piece.blocks):
            piece.title = None
        piece.blocks = [it for it in piece.blocks if not it.matter]
    return [it.matter for it in blocks if it.matter]


def _is_matter(piece: Piece, book: str, *, in_front: bool) -> bool:
    texts, name = [it.text for it in piece.blocks if not it.level], piece.name
    if matter.is_matter(name) or (not name and any(map(matter.CONTENTS.fullmatch, texts[:1]))):
        return True
    if _is_numbered(name) and piece.title is not None:
        return False
    if len(texts) > 1 and sum(it.is_link and not it.level for it in piece.blocks) > 0.7 * len(texts):
        return True
    if piece.length > _LONGEST_MATTER:
        return False
    legal, prose = sum(map(matter.is_legal, texts)), sum(map(matter.is_prose, texts))
    title_page = in_front and not prose and (piece.title is None or name.casefold() in ("", book.casefold()))
    return piece.hinted or title_page or (legal > 0 and legal * 3 > prose)


def _chapters(pieces: list[Piece], book: str, left_out: list[str]) -> list[Chapter]:
    chapters: list[Chapter] = []
    goes_on, last = False, next((it for it in reversed(pieces) if it.blocks), None)
    # A table of contents may list a title page, and leave out the story that follows it.
    bulk = max(_LONGEST_MATTER, sum(it.length for it in pieces) / 2)
    for piece in pieces:
        in_front = piece is not last and not any(it.paragraphs for it in chapters)
        if (piece.blocks or piece.title) and piece.length <= bulk and _is_matter(piece, book, in_front=in_front):
            left_out += [piece.name or piece.blocks[0].text[:30]] if piece.blocks else []
            goes_on = False
            continue
        # A long chapter is often split into several files, of which the table of contents names the first.
        if piece.title is not None or (piece.blocks and not goes_on) or (piece.name and chapters[-1].paragraphs):
            chapters.append(Chapter(piece.name, []))
            goes_on = True
        if piece.blocks:
            chapters[-1].paragraphs.extend(_under_the_title(piece.blocks, chapters[-1]))
    return [it for it in chapters if it.paragraphs]


def _under_the_title(blocks: list[Block], chapter: Chapter) -> list[str]:
    def letters(text: str) -> str:
        return "".join(filter(str.isalnum, text.casefold()))

    if not chapter.paragraphs:
        if all(it.level for it in blocks):
            return []
        title, skipped = letters(chapter.title), 0
        for block in blocks[:3]:
            repeats = letters(block.text) in title if block.level else title and letters(block.text) == title
            if not repeats and not (not skipped and (block.level or _is_numbered(block.text))):
                break
            skipped += 1
        blocks = blocks[skipped:]
    return [it.text for it in blocks]
