"""Reads an EPUB's documents, which are often not well-formed, as the blocks of text that a reader sees."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from html.parser import HTMLParser
from xml.etree.ElementTree import Element, TreeBuilder

from .wrapping import joined


def _words(listed: str) -> frozenset[str]:
    return frozenset(listed.split())


_VOID = _words("area base br col embed hr img input link meta param source track wbr")
_HEADINGS = {"h1": 1, "h2": 2, "h3": 3, "h4": 4, "h5": 5, "h6": 6, "hgroup": 1}
_BLOCKS = _HEADINGS.keys() | _words(
    "address article aside blockquote body br caption center dd details div dl dt fieldset figcaption figure footer "
    "header hr legend li main ol p pre section summary table td th tr ul"
)
_UNSEEN = _words("audio head nav noscript rp rt rtc script style svg template title video")
_NOTES = _words("backlink endnote endnotes footnote footnotes noteref pagebreak rearnote rearnotes")
_MATTER = _words(
    "acknowledgments colophon contributors copyright-page cover dedication errata halftitlepage imprint index "
    "landmarks loi lot other-credits titlepage toc"
)
_UNSEEN_CLASSES = _NOTES | _words("duokan-footnote duokan-footnote-content fnanchor pagenum pg-boilerplate")
_NOTE_MARK = re.compile(r"[\[(（〔【]?\s*(?:[注註]?\s*\d{1,4}|[*†‡§※①-⑳注註]{1,3})\s*[\])）〕】]?")


class _Parser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.tree, self.open, self._counts = TreeBuilder(), ["document"], Counter[str]()
        self.tree.start("document", {})

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        name = tag.rpartition(":")[2]
        # HTML lets these go unclosed, and one left open would hide the rest.
        if (ended := "head" if name == "body" else name if name in ("p", "rt", "rp") else "") and self._counts[ended]:
            self.handle_endtag(ended)
        self.tree.start(name, {key.rpartition(":")[2]: value or "" for key, value in attrs})
        self.open.append(name)
        self._counts[name] += 1
        if name in _VOID:
            self.handle_endtag(name)

    def handle_endtag(self, tag: str) -> None:
        name, closed = tag.rpartition(":")[2], None
        while closed != name and self._counts[name]:
            self.tree.end(closed := self.open.pop())
            self._counts[closed] -= 1

    def handle_data(self, data: str) -> None:
        self.tree.data(data)


def parsed(markup: str) -> Element:
    """Names are in lower case, and have no prefix."""
    parser = _Parser()
    parser.feed(re.sub(r"<!\[CDATA\[|]]>|<!\[[^>]{0,200}>", "", markup))
    parser.close()
    for name in reversed(parser.open):
        parser.tree.end(name)
    return parser.tree.close()


def _collapsed(text: str) -> str:
    return joined([" ".join(words) for line in text.splitlines() if (words := line.split())])


def text_of(element: Element | None) -> str:
    return "" if element is None else " ".join(it.text for it in blocks_of(element) if it.text)


def roles_of(element: Element) -> set[str]:
    """What `epub:type` or ARIA says that it is."""
    words = f"{element.get('type', '')} {element.get('role', '')}".split()
    return {it.removeprefix("doc-") for it in words}


@dataclass
class Block:
    text: str = ""
    anchors: list[str] = field(default_factory=list)
    """The ids that lead to it."""
    level: int = 0
    """Of a heading."""
    is_link: bool = False
    matter: str = ""
    """What its markup calls it, if that is front or back matter."""


def _is_unseen(element: Element) -> bool:
    if element.tag in _UNSEEN or "hidden" in element.attrib or roles_of(element) & _NOTES:
        return True
    if _UNSEEN_CLASSES.intersection(element.get("class", "").split()):
        return True
    if (
        element.tag in ("a", "sup")
        and len(element) < 3
        and _NOTE_MARK.fullmatch(mark := "".join(element.itertext()).strip())
    ):
        # A raised number that leads nowhere may be a power, and a level one that is a link may be a chapter's.
        linked = any("#" in it.get("href", "") for it in element.iter("a"))
        raised = any(True for _ in element.iter("sup"))
        return linked + raised + (not mark.isdecimal()) >= 2
    return "display:none" in element.get("style", "").replace(" ", "")


def _walk(root: Element) -> Iterator[tuple[Element, bool]]:
    """Each element as it opens and as it closes. There is no recursion, as unclosed tags nest very deep."""
    pending = [(root, True)]
    while pending:
        element, opens = pending.pop()
        yield element, opens
        if opens:
            pending += [(element, False), *((it, True) for it in reversed(element))]


def blocks_of(root: Element) -> list[Block]:
    """The last has no text, and holds the anchors that nothing follows."""
    blocks, words, linked = [Block()], list[str](), list[str]()
    # The outermost element of each sort that is open.
    within: dict[str, Element] = {}

    def end_block() -> None:
        text, heading, matter = "".join(words), within.get("heading"), within.get("matter")
        for part in filter(str.strip, re.split(r"\n\s*\n", text) if "pre" in within else [text]):
            block = blocks[-1]
            block.text, block.is_link = _collapsed(part), len("".join(linked)) * 2 > len(text.strip())
            block.level = 0 if heading is None else _HEADINGS[heading.tag]
            block.matter = "" if matter is None else min(roles_of(matter) & _MATTER)
            blocks.append(Block())
        words.clear()
        linked.clear()

    for element, opens in _walk(root):
        if element.tag in _BLOCKS and "unseen" not in within:
            if within.get("heading", element) is element:
                end_block()
            else:
                words.append(" ")
        if opens:
            blocks[-1].anchors += filter(None, (element.get("id"), element.get("name")))
            sorts = {
                "unseen": "unseen" not in within and _is_unseen(element),
                "heading": element.tag in _HEADINGS,
                "matter": roles_of(element) & _MATTER,
                "link": "href" in element.attrib,
                "pre": element.tag == "pre",
            }
            within = {sort: element for sort, holds in sorts.items() if holds} | within
        else:
            within = {sort: it for sort, it in within.items() if it is not element}
        text = element.text if opens else None if element is root else element.tail
        if text and "unseen" not in within:
            words.append(text)
            linked += [text] if "link" in within else []
    end_block()
    return blocks
