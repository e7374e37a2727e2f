"""Knows what stands around a book's story: its title page, its contents, its copyright."""

import re
from collections.abc import Sequence

_ENDS_A_SENTENCE = re.compile(r"[.!?…。！？．｡][\"'”’」』）)\]_*»]*$|[”」』»]$|[,—–-][\"'’]$")
_CONTENTS = r"(?:table of )?contents|目\s*[录錄次]|章[节節]目[录錄]"
_BLURB = r"(?:内容|內容|作品|故事|小说|书籍|本书)?(?:简介|簡介|提要|介绍|梗概)|文案|あらすじ|synopsis|summary"
_EDGE = r"[\W_]*"
CONTENTS = re.compile(rf"{_EDGE}(?:{_CONTENTS}){_EDGE}", re.I)
BLURB = re.compile(rf"{_EDGE}(?:{_BLURB})(?:\s*[:：】\]]+\s*(?P<words>.*)|{_EDGE})", re.I)
TITLE = re.compile(r"(?:title|书\s*名|書\s*名|题名|題名)\s*[:：]\s*《?(.+?)》?|《(.+?)》.{0,40}", re.I)
_MATTER = re.compile(
    rf"{_EDGE}(?:{_CONTENTS}|{_BLURB}|toc|(?:front |back )?cover(?: page| image)?|(?:half.?)?title.?page|half.?title"
    r"|(?:un)?copyright(?:.?(?:page|notice|information))?|colophon|imprint|impressum|legal notices?|dedication"
    r"|acknowledge?ments?|about (?:the|this) (?:authors?|translator|publisher|e?book|edition)|also by .+|index"
    r"|(?:end|foot)notes|(?:list of )?illustrations|transcriber.?s notes?|(?:.*gutenberg.*)?licen[cs]e"
    r"|封面|封底|扉[页頁]|[书書]名[页頁]|版[权權](?:[页頁]|信息|資訊|[声聲]明)?|[图圖][书書]在版.*|[制製]作(?:说明|說明|信息)"
    rf"|作者(?:简介|簡介|介绍)|[注註][释釋]|表紙|扉|奥付|奥附|著者紹介){_EDGE}",
    re.I,
)
_CREDIT = re.compile(
    r"(?:title|author|translator|illustrator|language|release date)\s*:|produced by|e-?text prepared"
    r"|(?:printed|published) (?:by|for)|by\s+(?-i:[A-Z])[^,]{0,40}(?:,[^,]{0,8})?$"
    r"|.{0,30}(?:作\s*者|著者|译者|譯者|[书書]\s*名|类型|分类|标签|字数|状态|来源|校对|整理)\s*[:：]"
    r"|.*(?:https?://|www\.|txt|[电電]子[书書])|本[书書作]品?(?:由|来自|來自|仅供)|[声聲]明\s*[:：]",
    re.I,
)
_LEGAL = re.compile(
    r"^\W*copyright\b|(?<!\w)©|all rights reserved|\bISBN\b"
    r"|版[权權]所有|[图圖][书書]在版|[责責]任[编編][辑輯]|発行[所者]|無断[転複]",
    re.I,
)
_GUTENBERG_START = re.compile(r"\*+\s*START OF TH(?:E|IS) PROJECT GUTENBERG|\*END\*\s*THE SMALL PRINT", re.I)
_GUTENBERG_END = re.compile(r"\**\s*END OF (?:THE |THIS )?PROJECT GUTENBERG", re.I)


def ends_a_sentence(text: str) -> bool:
    return bool(_ENDS_A_SENTENCE.search(text[-12:]))


def is_legal(text: str) -> bool:
    return bool(_LEGAL.search(text))


def is_credit(text: str) -> bool:
    return len(text) < 300 and (bool(_CREDIT.match(text)) or is_legal(text))


def is_prose(text: str) -> bool:
    """As against a line of a title page."""
    return (ends_a_sentence(text) or len(text) > 200) and not text.isupper() and not is_credit(text)


def is_matter(title: str) -> bool:
    return len(title) < 100 and bool(_MATTER.fullmatch(title))


def inside_gutenbergs_wrapper(texts: Sequence[str]) -> range:
    start = next((index + 1 for index, it in enumerate(texts) if _GUTENBERG_START.match(it)), 0)
    return range(start, next((it for it in range(start, len(texts)) if _GUTENBERG_END.match(texts[it])), len(texts)))
