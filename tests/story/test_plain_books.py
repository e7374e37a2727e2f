"""Text files as people have them."""

import textwrap

import pytest

from starcore import StarcoreError
from starcore_story.tools.books import read_book

FERRY = "天还没亮，渡口的灯已经点起来了，船夫坐在石阶上等第一位客人，等到烟抽完了三袋，河上的雾还是没有散。"
BANK = "她把信折好放进怀里，沿着河堤一直走。走到看不见村子的地方，才坐下来，把那封信又从头到尾念了一遍。"
RAIN = (
    "It had rained since Tuesday, and the ferryman, who was a well-known liar, said that he had seen worse. "
    "Nobody had. They stood under the eaves and read Chapter 3 of the by-laws aloud to each other till the light went."
)
LAMP = (
    "Then somebody lit the lamp, and it turned out that there were eleven of them and not, as they had thought, nine."
)


@pytest.fixture
def book(tmp_path):
    def book(text, saved_as="utf-8", encoding=None):
        (path := tmp_path / "book.txt").write_bytes(text.replace("\n", "\r\n").encode(saved_as))
        return read_book(path, encoding)

    return book


def typed(text, width=70, indent=""):
    return textwrap.fill(text, width, initial_indent=indent)


@pytest.mark.parametrize(
    ("encoding", "heading", "line"),
    [
        ("gbk", "第一章 渡口", "天还没亮。"),
        ("gb18030", "第一章 渡口", "姓𠮷的船夫还没有来。"),
        ("big5", "第一章 渡口", "天還沒亮。"),
        ("cp932", "第一章 渡し場", "髙橋は①の船を待った。"),
        ("cp949", "제1장 나루터", "날이 밝았다."),
        ("cp1252", "Chapter 1", "The café was “closed” — again."),
        ("cp1251", "Глава 1", "Было темно и холодно."),
        *((it, "第一章 渡口", FERRY) for it in ("utf-16", "utf-16-be", "utf-8-sig")),
    ],
)
def test_the_encoding_is_found_even_in_a_short_text(book, encoding, heading, line):
    assert book(f"{heading}\n{line}", encoding).chapters == [(heading, [line])]


def test_the_option_has_the_last_word(book):
    assert book("café", encoding="cp1252").chapters[0].paragraphs == ["cafÃ©"]
    with pytest.raises(StarcoreError, match="not UTF-8 at byte"):
        book(FERRY, "gbk", "utf-8")


@pytest.mark.parametrize(
    "heading",
    [
        *(
            "正文 第二章 河堤",
            "【第三章】靠岸",
            "番外 灯",
            "番外",
            "番外二：灯",
            "　　第１２章　河堤",
            "第两百零三章河堤",
        ),
        *(
            "第一卷 风起 第二章 河堤",
            "☆、第2章 走吧，别回头！",
            "===第二章 河堤===",
            "第二回 船夫夜渡 信使晨归",
            "尾聲",
        ),
        *("2.第2章 河堤", "第２話　堤", "CHAPTER II.", "Chapter Twenty-One: Rain", "Chapter the Last", "## Rain"),
    ],
)
def test_a_heading_starts_a_chapter(book, heading):
    assert [it.paragraphs for it in book(f"第一章 渡口\n{FERRY}\n{heading}\n{BANK}").chapters] == [[FERRY], [BANK]]


@pytest.mark.parametrize(
    "line",
    [
        *(
            "第三回合他输了。",
            "第一节课下课了",
            "第二章里写着，河会涨。",
            "番外是后来才写的。",
            "“第二章”，他说。",
            "序幕拉开了。",
        ),
        *("Chapter two was worse.", "Part of it was true.", "Book I had none.", "Introduction was needless.", "2"),
    ],
)
def test_a_sentence_does_not(book, line):
    assert book(f"第一章 渡口\n天亮了。\n{line}\n天黑了。").chapters == [
        ("第一章 渡口", ["天亮了。", line, "天黑了。"])
    ]


@pytest.mark.parametrize("after_the_list", ["", "正文\n", "--------\n本书由某某书屋整理。\n"])
def test_a_web_novels_front_matter_is_no_scene(book, after_the_list):
    front = "《渡河记》\n作者：佚名\n内容简介：\n　　一条河，一封信。\n目录\n楔子\n第一章 渡口……1\n第二章 河堤……9\n"
    body = f"楔子\n下雨了。\n第一卷 涨水\n第一章 渡口\n第一章 渡口\n{FERRY}\n(本章完)\n第二章 河堤\n{BANK}"
    read = book(front + after_the_list + body)
    assert read.chapters == [("楔子", ["下雨了。"]), ("第一章 渡口", [FERRY]), ("第二章 河堤", [BANK])]
    assert (read.title, read.blurb) == ("渡河记", "一条河，一封信。")


def test_volumes_that_count_from_one_again_lose_no_chapter(book):
    volume = f"第一章 渡口\n{FERRY}\n第二章 河堤\n{BANK}\n"
    assert len(book(f"第一卷\n{volume}第二卷\n{volume}").chapters) == 4


@pytest.mark.parametrize(("indent", "between"), [("　　", "\n"), ("", "\n"), ("　　", "\n\n")])
def test_wrapped_chinese_is_joined_without_spaces(book, indent, between):
    lines = [
        (indent + it)[at : at + 20] for it in (FERRY, BANK, "天黑了。", FERRY) for at in range(0, len(indent + it), 20)
    ]
    assert book(between.join(["第一章 渡口", *lines])).chapters[0].paragraphs == [FERRY, BANK, "天黑了。", FERRY]


@pytest.mark.parametrize("width", [40, 54, 72, 110])
@pytest.mark.parametrize(("indent", "between"), [("", "\n\n"), ("    ", "\n")])
def test_wrapped_english_is_joined(book, width, indent, between):
    paragraphs = [RAIN, "“Well?”", LAMP, RAIN]
    text = between.join(["Chapter 1", *(typed(it, width, indent) for it in paragraphs)])
    assert book(text).chapters == [("Chapter 1", paragraphs)]


def test_a_gutenberg_text(book):
    parts = [
        "The Project Gutenberg eBook of The Ferry\nThis ebook is for the use of anyone anywhere.\nTitle: The Ferry",
        "*** START OF THE PROJECT GUTENBERG EBOOK THE FERRY ***",
        *("[Illustration]", "THE FERRY.", "by A. Nobody", "Contents", " CHAPTER I.   Rain\n CHAPTER II.  The Lamp"),
        *("CHAPTER I.\nRain", typed(RAIN), "CHAPTER II.", "THE LAMP.", typed(LAMP)),
        *("*** END OF THE PROJECT GUTENBERG EBOOK THE FERRY ***", "Section 1. General terms of use."),
    ]
    read = book("\n\n".join(parts))
    assert (read.title, read.chapters) == (
        "The Ferry",
        [("CHAPTER I. Rain", [RAIN]), ("CHAPTER II. THE LAMP.", [LAMP])],
    )


@pytest.mark.parametrize("numbers", [("I.", "II."), ("1", "2"), ("一、渡口", "二、河堤")])
def test_bare_numbers_that_count_up_are_headings(book, numbers):
    first, second = numbers
    assert book(f"{first}\n\n{RAIN}\n\n{second}\n\n{LAMP}").chapters == [(first, [RAIN]), (second, [LAMP])]


def test_a_text_of_aozora_bunko_loses_its_notation(book):
    text = (
        f"渡し場\n無名氏\n\n{'-' * 55}\n【テキスト中に現れる記号について】\n\n《》：ルビ\n{'-' * 55}\n\n"
        "［＃８字下げ］一［＃「一」は中見出し］\n\n　｜船頭《せんどう》は客を待った。\n\n底本：「渡し場」\n入力：無名氏"
    )
    assert book(text, "cp932")[:2] == ("渡し場", [("一", ["船頭は客を待った。"])])


def test_a_text_with_no_headings_is_one_scene_without_its_byline(book):
    assert book(f"渡河记\n作者：佚名\n{FERRY}\n嗯\n{BANK}")[:2] == ("渡河记", [("", [FERRY, "嗯", BANK])])
