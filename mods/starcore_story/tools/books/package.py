"""What an EPUB says of itself: its title, the order of its documents and its table of contents."""

import posixpath
from collections.abc import Iterator
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from . import matter
from .book import Unreadable, decoded
from .container import Container
from .headings import numbered_heading_in
from .markup import parsed, roles_of, text_of

_GUIDES_TO_MATTER = ("cover", "title-page", "toc", "copyright-page", "colophon", "dedication", "acknowledgements")
_NCX = "application/x-dtbncx+xml"


def _target(base: str, href: str) -> tuple[str, str]:
    """A file of the zip, and an anchor in it."""
    path, _, anchor = href.strip().partition("#")
    file = posixpath.join(posixpath.dirname(base), unquote(path)) if path else base
    return posixpath.normpath(file).lstrip("/"), unquote(anchor)


class Package:
    def __init__(self, container: Container) -> None:
        self._container = container
        roots = [it.get("full-path") for it in self._open("META-INF/container.xml").iter("rootfile")]
        if not roots or not roots[0]:
            raise Unreadable("its `META-INF/container.xml` is damaged: it names no package")
        self._name = unquote(roots[0])
        self._root = root = self._open(self._name)
        self._items = {it.get("id"): it for it in root.iter("item")}
        self.title = " ".join((root.findtext(".//title") or "").split())
        self.blurb = text_of(parsed(root.findtext(".//description") or ""))
        self.spine = list(dict.fromkeys(self._spine()))
        self._refuse_drm()
        container.check_sizes(self.spine)
        self._in_spine = {container.find(it): it for it in self.spine}
        self.contents: dict[str, dict[str, str]] = {}
        """By document, the title that each anchor is listed under. Its top is the anchor ``""``."""
        for name, anchor, title in self._listed():
            self.contents.setdefault(name, {})[anchor] = title
        self.hints = {it: {""} for it in self.spine if self._is_named_as_matter(it)}
        """By document, the anchors at which front or back matter seems to begin."""
        for it in root.iter("reference"):
            if it.get("type") in _GUIDES_TO_MATTER and (place := self._place(self._name, it.get("href", ""))):
                self.hints.setdefault(place[0], set()).add(place[1])

    def _open(self, name: str) -> Element:
        return parsed(decoded(self._container.read(name), None, f"`{name}`")[0])

    def _file_of(self, item: Element) -> str:
        return _target(self._name, item.get("href", ""))[0]

    def _place(self, base: str, href: str) -> tuple[str, str] | None:
        file, anchor = _target(base, href)
        name = self._in_spine.get(self._container.find(file))
        return (name, anchor) if name else None

    def _is_named_as_matter(self, name: str) -> bool:
        stem = posixpath.basename(name).partition(".")[0].lower()
        return stem != "index" and matter.is_matter(stem.strip("0123456789_-"))

    def _spine(self) -> Iterator[str]:
        references = list(self._root.iter("itemref"))
        if not references:
            raise Unreadable(f"its `{self._name}` is damaged: it lists no documents")
        for reference in [it for it in references if it.get("linear") != "no"] or references:
            if (item := self._items.get(reference.get("idref"))) is None:
                raise Unreadable(f"its `{self._name}` is damaged: it has no item `{reference.get('idref')}`")
            if "nav" not in item.get("properties", "").split() and "html" in item.get("media-type", "html"):
                yield self._file_of(item)

    def _refuse_drm(self) -> None:
        if self._container.find(name := "META-INF/encryption.xml"):
            locked = {unquote(it.get("uri", "")) for it in self._open(name).iter("cipherreference")}
            if locked.intersection(self.spine):
                raise Unreadable("its text is encrypted (DRM)")

    def _listed(self) -> list[tuple[str, str, str]]:
        """From the navigation document of EPUB 3, or else the NCX of EPUB 2."""
        items = self._items.values()
        navs = [it for it in items if "nav" in it.get("properties", "").split()]
        for name in map(self._file_of, [*navs[:1], *[it for it in items if it.get("media-type") == _NCX][:1]]):
            if self._container.find(name):
                entries = ((self._place(name, href), title) for href, title in _entries(self._open(name)))
                if listed := [(*place, title) for place, title in entries if place]:
                    return listed
        return []


def _entries(document: Element) -> Iterator[tuple[str, str]]:
    """Each line of a table of contents: where it leads, and its title."""
    navs = list(document.iter("nav"))
    root = next((it for it in navs if "toc" in roles_of(it)), navs[0] if navs else document)
    pending = [(root, "")]
    while pending:
        element, above = pending.pop()
        if element.tag in ("li", "navpoint"):
            link = element.find("content" if element.tag == "navpoint" else "a")
            link = element.find("*/a") if link is None else link
            title = text_of(element.find("navlabel") if element.tag == "navpoint" else link)
            # "II" alone would not say which chapter it is a part of.
            bare = numbered_heading_in(title)
            above = f"{above} · {title}" if above and bare and not bare.titled else title
            if link is not None and (href := link.get("src") or link.get("href")):
                yield href, above
        pending += [(it, above) for it in reversed(element)]
