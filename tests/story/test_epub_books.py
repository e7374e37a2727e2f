"""EPUB 2 and 3 as publishers and converters make them."""

import unicodedata
import zipfile
from urllib.parse import quote

import pytest

from starcore import StarcoreError
from starcore_story.tools.books import read_book

CONTAINER = '<container xmlns="urn:c"><rootfiles><rootfile full-path="OPS/book.opf"/></rootfiles></container>'


def nav(entries):
    items = "".join(f'<li><a href="../{href}">{title}</a></li>' for href, title in entries.items())
    landmarks = '<nav epub:type="landmarks"><ol><li><a href="../a.xhtml">Start</a></li></ol></nav>'
    return f'{landmarks}<nav epub:type="toc"><ol>{items}</ol></nav>'


def ncx(entries):
    point = '<navPoint><navLabel><text>{1}</text></navLabel><content src="../{0}"/></navPoint>'
    return f"<ncx><navMap>{''.join(point.format(*it) for it in entries.items())}</navMap></ncx>"


def files_of(pages, contents=None, form=nav, encoding="utf-8"):
    items = [f'<item id="p{n}" href="{quote(it)}" media-type="application/xhtml+xml"/>' for n, it in enumerate(pages)]
    if contents:
        kind = 'properties="nav"' if form is nav else 'media-type="application/x-dtbncx+xml"'
        items.append(f'<item id="toc" href="toc/toc.xml" {kind}/>')
    spine = "".join(f'<itemref idref="p{n}"/>' for n in range(len(pages)))
    page = f'<?xml version="1.0" encoding="{encoding}"?><html><head><title/></head><body>{{}}</body></html>'
    return {
        "META-INF/container.xml": CONTAINER,
        "OPS/book.opf": f"<package><dc:title>The Ferry</dc:title>{''.join(items)}<spine>{spine}</spine></package>",
        "OPS/toc/toc.xml": form(contents or {}),
        **{f"OPS/{name}": page.format(body).encode(encoding) for name, body in pages.items()},
    }


@pytest.fixture
def zipped(tmp_path):
    def zipped(files):
        with zipfile.ZipFile(path := tmp_path / "book.epub", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            for name, data in files.items():
                archive.writestr(name, data)
        return path

    return zipped


@pytest.fixture
def chapters(zipped):
    return lambda *given, **options: read_book(zipped(files_of(*given, **options)), None).chapters


@pytest.mark.parametrize("form", [nav, ncx])
def test_titles_and_splits_follow_the_table_of_contents(chapters, form):
    pages = {
        "a.xhtml": '<h1 id="one">I</h1><p>Rain.</p><h2>Later</h2><p>More.</p><section id="two"><h1>II</h1><p>Lamp.</p>',
        "b.xhtml": "<p>It burned on.</p>",
        "c.xhtml": '<img src="title.png"/>',
        "d.xhtml": "<p>Dawn.</p>",
    }
    contents = {"a.xhtml#one": "Rain &amp; wind", "a.xhtml#two": "The&nbsp;lamp", "c.xhtml": "Morning"}
    assert chapters(pages, contents, form) == [
        ("Rain & wind", ["Rain.", "Later", "More."]),
        ("The lamp", ["Lamp.", "It burned on."]),
        ("Morning", ["Dawn."]),
    ]


def test_with_no_table_of_contents_headings_split_a_file_and_stay_whole(chapters):
    page = "<h2>Chapter 1<br/>Rain</h2><p>Wet.</p><hgroup><h2>Chapter 2</h2><p>The Lamp</p></hgroup><p>Lit.</p>"
    assert chapters({"a.xhtml": page}) == [("Chapter 1 Rain", ["Wet."]), ("Chapter 2 The Lamp", ["Lit."])]


@pytest.mark.parametrize("encoding", ["utf-16", "gbk"])
def test_a_document_in_another_encoding(chapters, encoding):
    assert chapters({"a.xhtml": "<h1>渡口</h1><p>天还\n没亮。</p>"}, encoding=encoding) == [("渡口", ["天还没亮。"])]


@pytest.mark.parametrize("spelt", ["flagged", "decomposed", "utf-8", "cp932"])
def test_japanese_file_names(zipped, spelt):
    name = "表が一.xhtml"
    files = files_of({name: "<p>夜が明けた。</p>"})
    raw = name.encode(spelt) if spelt in ("utf-8", "cp932") else b""
    stored = "#" * len(raw) or unicodedata.normalize("NFD" if spelt == "decomposed" else "NFC", name)
    path = zipped({key.replace(name, stored): it for key, it in files.items()})
    if raw:
        path.write_bytes(path.read_bytes().replace(stored.encode(), raw))
    assert read_book(path, None).chapters == [("", ["夜が明けた。"])]


@pytest.mark.parametrize("listed", [True, False])
@pytest.mark.parametrize(
    ("name", "title", "body"),
    [
        ("x.xhtml", "This edition", '<section epub:type="copyright-page"><p>Do not copy it.</p></section>'),
        ("x.xhtml", "This edition", '<div role="doc-colophon"><p>Set in Caslon.</p></div>'),
        ("x.xhtml", "This edition", "<p>Copyright © 1990 Nobody.</p><p>No part may be copied.</p>"),
        ("colophon.xhtml", "This edition", "<p>Set in Caslon.</p>"),
        ("x.xhtml", "奥付", "<h1>奥付</h1><p>初版です。</p>"),
        ("x.xhtml", "Inside", '<p><a href="a.xhtml">Rain</a></p><p><a href="b.xhtml">Lamp</a></p>'),
    ],
)
def test_front_and_back_matter_is_left_out(chapters, listed, name, title, body):
    story, contents = {"a.xhtml": "<p>Wet.</p>", "b.xhtml": "<p>Lit.</p>"}, {"a.xhtml": "Rain", "b.xhtml": "Lamp"}
    for pages in ({name: body} | story, story | {name: body}):
        assert chapters(pages, contents | ({name: title} if listed else {})) == [("Rain", ["Wet."]), ("Lamp", ["Lit."])]


@pytest.mark.parametrize(
    ("body", "paragraphs"),
    [
        ('<p>Wet.<a epub:type="noteref" href="#n">1</a></p><aside epub:type="footnote" id="n">Very.</aside>', ["Wet."]),
        ('<p>Wet.<sup><a href="n.xhtml#n">2</a></sup> 9 m<sup>2</sup>.<a href="#m">[3]</a></p>', ["Wet. 9 m2."]),
        ("<p><ruby>船頭<rp>(</rp><rt>せんどう</rt><rp>)</rp></ruby>だ。</p>", ["船頭だ。"]),
        ('<p>We<span class="pagenum">[12]</span>t.<span hidden="">No.</span></p>', ["Wet."]),
        ("<table><tr><th>A</th><td>B</td><td>C</td></tr></table><dl><dt>D</dt><dd>E</dd></dl>", [*"ABCDE"]),
        ("<section>A</section><section>B</section>" + "<div>" * 2000 + "C", [*"ABC"]),
    ],
    ids=range(6),
)
def test_marks_are_left_out_and_blocks_kept_apart(chapters, body, paragraphs):
    assert chapters({"a.xhtml": f"<h1>Rain</h1>{body}"}) == [("Rain", paragraphs)]


def test_an_archive_past_the_limits_is_refused_before_any_page_is_read(zipped):
    files = files_of({"a.xhtml": "", "b.xhtml": "", "c.xhtml": ""})
    files |= {"OPS/a.xhtml": b"\x89PNG\r\n\x1a\n", "OPS/b.xhtml": bytes(33 << 20), "OPS/c.xhtml": bytes(33 << 20)}
    with pytest.raises(StarcoreError, match="past the limit of 64 MiB"):
        read_book(zipped(files), None)
