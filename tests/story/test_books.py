import zipfile
from pathlib import Path

import pytest

import starcore


@pytest.fixture
def convert(cli, tmp_path, monkeypatch):
    """Returns each scene's name and paragraphs, once the pack has been found clean."""
    monkeypatch.chdir(tmp_path)

    def convert(book, *options):
        result = cli("story", "new", "made", "--from", book, *options)
        assert result.exit_code == 0, result.output
        loaded, say = starcore.load(tmp_path / "made", only=True), starcore.Voice().say
        assert not loaded.diagnostics
        scene, found = loaded.content.entry("story", "made")["start"], []
        while scene:
            found.append((say(scene), [say(text) for text in scene["texts"]]))
            scene = scene.get("next")
        return found

    return convert


def write(name, data):
    Path(name).write_bytes(data if isinstance(data, bytes) else data.encode())
    return name


def epub(pages, spine, **more):
    items = "".join(f'<item id="{id}" href="text/{id}%20a.xhtml" media-type="application/xhtml+xml"/>' for id in pages)
    order = "".join(f'<itemref idref="{id}"/>' for id in spine)
    files = {
        "META-INF/container.xml": '<container xmlns="urn:c"><rootfile full-path="OEBPS/book.opf"/></container>',
        "OEBPS/book.opf": f'<package xmlns="urn:o"><title>Book</title>{items}<spine>{order}</spine></package>',
        **{f"OEBPS/text/{id} a.xhtml": page for id, page in pages.items() if page},
        **{f"META-INF/{name}.xml": text for name, text in more.items()},
    }
    with zipfile.ZipFile("book.epub", "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return "book.epub"


@pytest.mark.parametrize(
    ("line", "read"),
    [("The\xa0ferry\xa0was\xa0late\xa0again.", "The ferry was late again."), ("Dr\xa0Oda came at 5\xa0pm.",) * 2],
)
def test_no_break_spaces_stay_unless_they_are_all_that_a_paragraph_has(convert, line, read):
    assert convert(write("book.txt", f"Chapter 1\n\n{line}\n"))[0][1] == [read]


def test_a_chinese_text_has_a_scene_a_chapter(convert):
    text = "\ufeff第一章 风起\r\n第二章 云涌\r\n\r\n第一章 风起\r\n"
    text += "　　天黑了。\r\n　　第三回合他输了。\r\n第二章 云涌\r\n下雨了。"
    assert convert(write("book.txt", text)) == [
        ("第一章 风起", ["天黑了。", "第三回合他输了。"]),
        ("第二章 云涌", ["下雨了。"]),
    ]


def test_typed_lines_are_joined_and_opening_prose_is_kept(convert):
    line = "It was the kind of evening on which nobody goes out unless they"
    text = "By Nobody\n\nIt began so.\n\n"
    text += f"CHAPTER I.\n\n{line}\nmust.\n\nChapter two was worse.\n\nChapter 2: Rain\n\nIt rained."
    assert convert(write("book.txt", text)) == [
        ("CHAPTER I.", ["It began so.", f"{line} must.", "Chapter two was worse."]),
        ("Chapter 2: Rain", ["It rained."]),
    ]


def test_a_books_text_stays_text(convert):
    line = "She wrote {gold} and }} and \"quotes\" \\n [x] $old ''' 😀"
    assert convert(write("a {b}.txt", line)) == [("a {b}", [line])]


def test_a_long_paragraph_is_split_and_loses_nothing(convert):
    text = "这是很长的一句话，说了又说。" * 40 + "字" * 900
    ((_, pages),) = convert(write("book.txt", text.encode("gb18030")), "--encoding", "gb18030")
    assert "".join(pages) == text and max(map(len, pages)) < 180


def test_an_epub_is_read_in_the_order_of_its_spine(convert):
    pages = {
        "two": "<html><body><h2>Later</h2><p>Salt &amp; <i>smoke</i>.</p></body></html>",
        "cover": "<html><body><img src='c.png'/></body></html>",
        "one": "<html><head><title>x</title><style>p{}</style></head><body><h1>First</h1><p>A</p>B<br/>C</body></html>",
    }
    assert convert(epub(pages, ["cover", "one", "two"])) == [("First", ["A", "B", "C"]), ("Later", ["Salt & smoke."])]


LOCK = '<encryption xmlns="urn:e"><CipherReference URI="OEBPS/text/one%20a.xhtml"/></encryption>'


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: "gone.txt", "cannot read gone.txt"),
        (lambda: write("book.txt", " \n"), "no text"),
        (lambda: write("book.txt", b"\x89PNG\r\n\x1a\n" + bytes(64)), "not text"),
        (lambda: write("book.txt", "天亮了。".encode() * 40 + b"\xff" + "天黑了。".encode() * 40), "--encoding"),
        (lambda: write("book.txt", "天亮了。".encode() * 40 + b"\xe5"), "at byte 480"),
        (lambda: write("book.pdf", "%PDF"), "neither"),
        (lambda: write("book.epub", "plain"), "not a whole EPUB"),
        (lambda: epub({"one": ""}, ["one"]), "lacks its file"),
        (lambda: epub({"one": "<p>A</p>"}, ["other"]), "damaged"),
        (lambda: epub({"one": "<p>A</p>"}, ["one"], encryption=LOCK), "DRM"),
    ],
)
def test_a_book_that_cannot_be_read_names_the_cause(cli, convert, make, cause):
    result = cli("story", "new", "made", "--from", make())
    assert result.exit_code == 1 and cause in result.output
    assert not Path("made").exists()


@pytest.mark.parametrize("id", ["made", "../out", "story"])
def test_nothing_is_overwritten_or_made_under_a_bad_id(cli, convert, id):
    convert(write("book.txt", "First."))
    assert cli("story", "new", id, "--from", write("book.txt", "Second.")).exit_code == 1
    assert "First." in Path("made/scenes_0001.toml").read_text("utf-8")


def test_a_blank_story_is_clean_and_plays(cli, tmp_path, monkeypatch, content_of):
    monkeypatch.chdir(tmp_path)
    assert cli("story", "new", "my_tale").exit_code == 0
    assert cli("validate", "--strict", "my_tale").exit_code == 0
    game = starcore.Game(content_of(tmp_path / "my_tale"))
    for command in ("read my_tale", "turn", "pick 1"):
        game.do(command)
    assert game.holds("at(inside)")
