"""Parses the text of a formula into a tree of terms."""

import re
from functools import lru_cache, reduce
from itertools import pairwise

from starcore.formula.terms import Call, Chain, Choice, Compare, Constant, Logic, Name, Negate, Not, Term
from starcore.numbers import plain
from starcore.numbers.arithmetic import COMPARISONS
from starcore.numbers.big import LIMIT, Number
from starcore.numbers.operations import add, multiply

MAX_LENGTH = 1000
MAX_NESTING = 64
_SURELY_A_FLOAT = 300
"""With no exponent, a number of fewer characters is within the range of floats."""

_SECONDS = {"ms": 0.001, "s": 1, "m": 60, "h": 3600, "d": 86400}
_DECIMAL = r"(?:[0-9]+(?:_[0-9]+)*(?:\.[0-9]+)?|\.[0-9]+)"
_TIME = re.compile(rf"({_DECIMAL})(ms|[smhd])")
_TOKEN = re.compile(
    rf"""\s*(?:(?P<symbol>\*\*|[<>=!]=|[-+*/%<>(),])
    |(?P<name>[^\W\d]\w*(?:\.[^\W\d]\w*)*|\$old\b)
    |(?P<number>{_DECIMAL}(?:[eE][+-]?[0-9]+)?(?![\w.]))
    |(?P<duration>(?:{_DECIMAL}(?:ms|[smhd])(?:\ (?=[0-9.]+[smh]))?)+(?!\w))
    |(?P<stray>&&|\|\||[0-9][\w.]*|'[^']*'|"[^"]*"|\S)
    |(?P<end>\Z))""",
    re.VERBOSE,
)
_THRESHOLD = re.compile(r"([a-z_][a-z0-9_]*) ([<>]=?) ([0-9]{1,15})")
"""Such as `gold >= 100`, the commonest of conditions, which is read at one look."""
_LONG_UNITS = {"d", "day", "h", "hr", "hour", "m", "min", "minute", "s", "sec", "second"}
_KEYWORDS = {"and", "or", "not", "if", "else"}
_NO_NAMES = {*_KEYWORDS, "true", "false"}
_MEANT = {"=": "==", "||": "or", "&&": "and", "|": "or", "&": "and", "!": "not", "^": "**", "×": "*", "÷": "/"}
_MEANT |= {"≥": ">=", "≤": "<=", "≠": "!=", "（": "(", "）": ")", "，": ",", "＞": ">", "＜": "<", "＋": "+"}
_CHOICE, _OR, _AND, _NOT, _COMPARE, _SUM, _PRODUCT, _SIGN, _POWER = range(9)
_LEVELS = {"if": _CHOICE, "or": _OR, "and": _AND, "+": _SUM, "-": _SUM, "**": _POWER}
_LEVELS |= dict.fromkeys(COMPARISONS, _COMPARE) | dict.fromkeys("*/%", _PRODUCT)


class FormulaError(Exception):
    """A fault at `span`, a range of characters in the formula's text."""

    def __init__(self, code: str, message: str, span: tuple[int, int], hint: str | None = None) -> None:
        super().__init__(message)
        self.code, self.message, self.span, self.hint = code, message, span, hint


@lru_cache(maxsize=4096)
def parse(text: str) -> Term:
    if len(text) > MAX_LENGTH:
        message = f"this formula has {len(text):,} characters; the limit is {MAX_LENGTH:,}"
        raise FormulaError("limit", message, (0, 1), "move parts of it into `vars`")
    if (match := _THRESHOLD.fullmatch(text)) and match[1] not in _NO_NAMES:
        return Compare(match[2], (Name(match[1], match.span(1)), Constant(float(match[3]))))
    parser = _Parser(text)
    term = parser.expression(_CHOICE)
    if parser.text:
        raise parser.unexpected("an operator")
    return term


def _literal(text: str, span: tuple[int, int]) -> Number:
    if len(text) < _SURELY_A_FLOAT and "e" not in text.lower():
        return float(text)
    try:
        return plain.parse(text.replace("_", ""))
    except plain.PastLimitError:
        message = f"`{text[:40]}` is past the limit: numbers go up to {LIMIT}, and down to 1 divided by that"
        raise FormulaError("limit", message, span) from None


class _Parser:
    def __init__(self, text: str) -> None:
        self.matches = _TOKEN.finditer(text)
        self.depth = 0
        self.match = next(self.matches)
        self.text = self.match[0].lstrip()

    def take(self) -> str:
        """Move on to the next token, and return the text of the one that is passed."""
        passed, self.match = self.text, next(self.matches)
        self.text = self.match[0].lstrip()
        return passed

    @property
    def kind(self) -> str | None:
        return self.match.lastgroup

    @property
    def span(self) -> tuple[int, int]:
        end = self.match.end()
        return (end - len(self.text), end) if self.text else (end, end + 1)

    def accept(self, text: str) -> bool:
        return self.text == text and bool(self.take())

    def expect(self, text: str) -> None:
        if not self.accept(text):
            raise self.unexpected(f"`{text}`")

    def unexpected(self, wanted: str) -> FormulaError:
        kind, text, span = self.kind, self.text, self.span
        hint = f"did you mean `{_MEANT[text]}`?" if text in _MEANT else None
        if text.lower() in _LONG_UNITS or text.lower().removesuffix("s") in _LONG_UNITS:
            hint = "write a duration with the units d, h, m, s and ms, and no space, as in `5m`"
        elif kind == "stray" and text[0] in "0123456789":
            hint = "write a number like `1.5e6`, or a duration with the units d, h, m, s and ms"
        elif text == ",":
            hint = "write numbers without thousands separators, and with a decimal point"
        found = "the formula ends" if kind == "end" else f"found `{text}`"
        return FormulaError("formula-syntax", f"expected {wanted}, but {found}", span, hint)

    def expression(self, lowest: int) -> Term:
        self.depth += 1
        if self.depth > MAX_NESTING:
            message = f"this formula nests deeper than the limit of {MAX_NESTING}"
            raise FormulaError("limit", message, self.span, "move parts of it into `vars`")
        term = self.operand()
        while (level := _LEVELS.get(self.text, -1)) >= lowest:
            term = self.choice(term) if level == _CHOICE else self.operation(term, level)
        self.depth -= 1
        return term

    def choice(self, then: Term) -> Term:
        self.expect("if")
        condition = self.expression(_OR)
        self.expect("else")
        return Choice((then, condition, self.expression(_CHOICE)))

    def operation(self, first: Term, level: int) -> Term:
        operators, parts = [], [first]
        while _LEVELS.get(self.text) == level:
            operators.append(self.take())
            parts.append(self.expression(_SIGN if level == _POWER else level + 1))
        if level in (_OR, _AND):
            return Logic(level == _OR, tuple(parts))
        if level == _COMPARE:
            pairs = tuple(map(Compare, operators, pairwise(parts)))
            return pairs[0] if len(pairs) == 1 else Logic(False, pairs)
        return Chain(tuple(operators), tuple(parts))

    def operand(self) -> Term:
        match = self.match
        kind = match.lastgroup
        if kind not in ("number", "duration", "name") or self.text in _KEYWORDS:
            return self.prefixed()
        text, span = self.take(), match.span(kind)
        if kind == "number":
            return Constant(_literal(text, span))
        if kind == "duration":
            parts = (multiply(_literal(count, span), _SECONDS[unit]) for count, unit in _TIME.findall(text))
            return Constant(reduce(add, parts))
        if text in ("true", "false"):
            return Constant(float(text == "true"))
        return self.call(text, span) if self.text == "(" else Name(text, span)

    def prefixed(self) -> Term:
        if self.accept("not"):
            return Not((self.expression(_NOT),))
        if self.accept("-"):
            return Negate((self.expression(_SIGN),))
        if self.accept("+"):
            return self.expression(_SIGN)
        if not self.accept("("):
            raise self.unexpected("a value")
        inner = self.expression(_CHOICE)
        self.expect(")")
        return inner

    def call(self, name: str, span: tuple[int, int]) -> Term:
        self.take()
        if self.text.startswith(("'", '"')):
            message = f"`{name}` is given quoted text, but a formula holds only numbers, ids and the engine's functions"
            raise FormulaError("formula-syntax", message, span, "write an id without quotes, as in `level(min_1)`")
        arguments: list[Term] = []
        while not self.accept(")"):
            if arguments and not self.accept(","):
                raise self.unexpected("`,` or `)`")
            arguments.append(self.expression(_CHOICE))
        return Call(name, tuple(arguments), span)
