"""Writes a pack with one story: a blank one, or a book."""

import json
import re
import tempfile
import textwrap
from collections.abc import Iterator
from pathlib import Path
from string import Template

from starcore import StarcoreError

from .books import Book

# These keep a paragraph inside the dialogue box, and a file under the loader's limit.
_WIDEST_PARAGRAPH = 260
_MOST_PARAGRAPHS_A_SCENE = 1500
_SCENES_A_FILE = 10
_SENTENCE = re.compile(r".+?(?:[。！？]+[”’」』]*|[.!?]+[\"'”’]*\s+|$)")
_UNWRITABLE = re.compile("[\x00-\x1f\x7f\ud800-\udfff]")
_BLANK = Template("""\
[story.$id]
name = "$title"
start = "opening"
genres = []                 # the first picks the theme: "scifi", "wuxia", "retro"
flags = { knocked = false }

[character.stranger]
name = "Stranger"
# portrait = "art/stranger.png"
# expressions = { glad = "art/stranger_glad.png" }

[scene.opening]
story = "$id"
name = "Opening"
cast = []                   # two places on stage, which speakers take as they come
texts = [
  "Write the first line here.",
  { speaker = "stranger", text = "And what someone says, here." },
]
choices = [
  { text = "Knock", next = "inside", set = { knocked = true } },
  { text = "Walk on", next = "away" },
]

[scene.inside]
story = "$id"
name = "Inside"
texts = ["One ending.", { text = "This line is shown only after knocking.", when = "knocked" }]
ending = true

[scene.away]
story = "$id"
name = "Away"
texts = ["Another ending."]
ending = true
""")


def check_id(id: str) -> None:
    if not re.fullmatch("[a-z][a-z0-9_]*", id):
        raise StarcoreError(
            f"`{id}` is not a valid id: use lower-case letters, digits and `_`, and start with a letter"
        )
    if id == "story":
        raise StarcoreError("`story` is the id of the pack that plays stories: choose another")
    if Path(id).exists():
        raise StarcoreError(f"./{id} exists already, and is left as it is")


def write_blank(id: str, folder: Path) -> int:
    """Returns the number of scenes."""
    title = id.replace("_", " ").strip().capitalize()
    _write(folder, {"pack.toml": _manifest(id, title), "story.toml": _BLANK.substitute(id=id, title=title)})
    return _BLANK.template.count("[scene.")


def write_book(id: str, book: Book, folder: Path) -> int:
    """Returns the number of scenes."""
    parts = list(_parts(book))
    scenes = [_scene(id, number, *part, last=number == len(parts)) for number, part in enumerate(parts, 1)]
    blurb = f"desc = {_text(next(_pages(book.blurb)))}\n" if book.blurb else ""
    story = f'[story.{id}]\nname = {_text(book.title)}\n{blurb}start = "chapter_1"\ngenres = []\nflags = {{}}\n'
    files = {"pack.toml": _manifest(id, book.title), "story.toml": story}
    for first in range(0, len(scenes), _SCENES_A_FILE):
        files[f"scenes_{first + 1:04}.toml"] = "\n".join(scenes[first : first + _SCENES_A_FILE])
    _write(folder, files)
    return len(scenes)


def _manifest(id: str, title: str) -> str:
    return f'[pack]\nid = "{id}"\nname = {_string(title)}\nversion = "0.1.0"\napi = 1\nrequires = {{ story = ">=1" }}\n'


def _write(folder: Path, files: dict[str, str]) -> None:
    """Whole or not at all."""
    with tempfile.TemporaryDirectory(dir=folder.absolute().parent, prefix=".story") as scratch:
        (draft := Path(scratch, folder.name)).mkdir()
        for name, text in files.items():
            (draft / name).write_text(text, "utf-8")
        draft.rename(folder)


def _parts(book: Book) -> Iterator[tuple[str, list[str]]]:
    for number, chapter in enumerate(book.chapters, 1):
        texts = [page for paragraph in chapter.paragraphs for page in _pages(paragraph)]
        for first in range(0, len(texts), _MOST_PARAGRAPHS_A_SCENE):
            yield (
                chapter.title or (str(number) if len(book.chapters) > 1 else book.title),
                texts[first : first + _MOST_PARAGRAPHS_A_SCENE],
            )


def _width(text: str) -> int:
    """A Chinese character takes about the room of three Latin ones, as it takes three bytes."""
    return len(text.encode(errors="replace"))


def _pages(paragraph: str) -> Iterator[str]:
    # Text from a web page may have no other spaces, and no line could then be broken between its words.
    if paragraph.count("\xa0") > 2 + paragraph.count(" "):
        paragraph = paragraph.replace("\xa0", " ")
    page = ""
    for sentence in _SENTENCE.findall(paragraph):
        if page and _width(page + sentence) > _WIDEST_PARAGRAPH:
            yield page.strip()
            page = ""
        page += sentence
        if _width(page) > 2 * _WIDEST_PARAGRAPH:
            yield from textwrap.wrap(page, _WIDEST_PARAGRAPH * len(page) // _width(page))
            page = ""
    if page.strip():
        yield page.strip()


def _scene(id: str, number: int, title: str, texts: list[str], *, last: bool) -> str:
    listed = "".join(f"  {_text(text)},\n" for text in texts)
    onward = "ending = true" if last else f'next = "chapter_{number + 1}"'
    return f'[scene.chapter_{number}]\nstory = "{id}"\nname = {_text(title)}\ntexts = [\n{listed}]\n{onward}\n'


def _string(text: str) -> str:
    return json.dumps(_UNWRITABLE.sub(" ", text), ensure_ascii=False)


def _text(text: str) -> str:
    """Braces would be read as formulas."""
    return _string(text.replace("{", "{{").replace("}", "}}"))
