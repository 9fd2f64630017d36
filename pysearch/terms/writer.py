"""Writing a term: for people with `writeq`, and for SWI-Prolog with `canonical`."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import Any

from pysearch.terms.cache import CACHEABLE, Cache
from pysearch.terms.classes import (
    CONS,
    MAX_DEPTH,
    Compound,
    String,
    Var,
    is_variable_name,
    too_deep,
)
from pysearch.terms.numerals import float_text, integer_text
from pysearch.terms.syntax import (
    ARGUMENT_PRIORITY,
    ESCAPES,
    INFIX,
    MAX_PRIORITY,
    PREFIX,
    SOLO_CHAR,
    SYMBOL_CHAR,
    WORD_CHAR,
    shape,
)
from pysearch.terms.values import children, is_cell, plain

Steps = Iterator[tuple[Any, int]]
"""Writing one level of a term yields each part inside it, with the highest priority it may have."""

_BARE = re.compile(rf"[a-z]{WORD_CHAR}*|(?!/\*|\.\Z){SYMBOL_CHAR}+|{SOLO_CHAR}|{{}}")
_GLUED = re.compile(rf"{WORD_CHAR}{{2}}|{SYMBOL_CHAR}{{2}}|[0-9']'|\"\"")
_ESCAPED = {char: "\\" + letter for letter, char in ESCAPES.items()}


def writeq(term: Any) -> str:
    """The text that SWI-Prolog's `writeq/1` gives, with each variable under its own name.

    >>> print(writeq((Compound("-", (4, 0)), "Cádiz")))
    [4-0,'Cádiz']
    """
    return _Writeq().write(term)


def canonical(term: Any) -> str:
    """Text that SWI-Prolog reads back as the same term, whichever operators are defined.

    >>> print(canonical((Compound("-", (4, 0)), "Cádiz")))
    ['-'(4,0),'Cádiz']
    """
    return _shallow(term) or _Writer().write(term)


def _quote(text: str, quote: str) -> str:
    text = text.replace("\\", "\\\\").replace(quote, "\\" + quote)
    return quote + (text if text.isprintable() else "".join(map(_escape, text))) + quote


def _escape(char: str) -> str:
    return char if char.isprintable() else _ESCAPED.get(char) or f"\\x{ord(char):X}\\"


def _atom(name: str) -> str:
    return name if _BARE.fullmatch(shape(name)) else _quote(name, "'")


def _safe_atom(name: str) -> str:
    is_word = name.isascii() and name.isidentifier() and name[0].islower()
    return name if is_word else _quote(name, "'")


_CANONICAL: dict[type, Callable[[Any], str]] = {
    int: integer_text,
    float: float_text,
    str: _safe_atom,
    String: lambda string: _quote(string.text, '"'),
    Var: str,
}
_all_cacheable = CACHEABLE.issuperset
_constant = Cache(lambda value: _CANONICAL[type(value)](value)).__getitem__


def _shallow(term: Any) -> str | None:
    """The canonical text of a constant, or of a list or a compound of atoms and integers."""
    kind = type(term)
    if kind is tuple:
        return f"[{','.join(map(_constant, term))}]" if _all_cacheable(map(type, term)) else None
    if kind is Compound:
        name, args = term.name, term.args
        if type(name) is str and name != CONS and _all_cacheable(map(type, args)):
            return f"{_constant(name)}({','.join(map(_constant, args))})"
    write = _CANONICAL.get(kind)
    return write(term) if write else None


class _Writer:
    """Writes with no operators. It does not recurse, so terms may be deep."""

    leaves = _CANONICAL
    stack: list[Steps]

    def __init__(self) -> None:
        self.out: list[str] = []
        self.put: Callable[[str], object] = self.out.append

    def write(self, term: Any) -> str:
        stack = self.stack = [iter([(term, MAX_PRIORITY)])]
        while stack:
            for part, priority in stack[-1]:
                part = plain(part)
                if type(part) is Compound or (type(part) is tuple and part):
                    if len(stack) > MAX_DEPTH:
                        raise too_deep()
                    stack.append(self._enter(part, priority))
                    break
                self.put(self._leaf(part))
            else:
                stack.pop()
        return "".join(self.out)

    def _at_once(self, term: Any) -> str | None:
        """The text of a term that needs no level of its own."""
        return _shallow(term) if len(self.stack) <= MAX_DEPTH else None

    def _enter(self, term: Any, priority: int) -> Steps:
        is_list = type(term) is tuple or is_cell(term)
        return self._list(term) if is_list else self._compound(term, priority)

    def _leaf(self, term: Any) -> str:
        if write := self.leaves.get(type(term)):
            return write(term)
        if type(term) is tuple:
            return "[]"
        return f"{integer_text(term.numerator)}r{integer_text(term.denominator)}"

    def _compound(self, term: Compound, priority: int) -> Steps:
        self.put(self.leaves[str](term.name) + "(")
        return self._sequence(term.args, ")")

    def _list(self, term: Any) -> Steps:
        self.put("[")
        if type(term) is tuple:
            yield from self._sequence(term, "]")
        else:
            *items, tail = children(term)
            yield from self._sequence(items, "|")
            yield from self._sequence([tail], "]")

    def _sequence(self, items: Sequence[Any], end: str) -> Steps:
        append = self.out.append
        for item in items:
            if text := self._at_once(item):
                append(text)
            else:
                yield item, ARGUMENT_PRIORITY
            append(",")
        if items:
            self.out.pop()
        append(end)


class _Writeq(_Writer):
    """Writes with operators, and with spaces only where two tokens would run together."""

    leaves = _CANONICAL | {str: _atom}

    def __init__(self) -> None:
        self.out = [""]
        self.put = self._put
        self.prefix_at = 0  # The length of `out` just after a prefix operator was written.

    def _at_once(self, term: Any) -> str | None:
        write = self.leaves.get(type(term))
        return write(term) if write else None

    def _put(self, token: str) -> bool:
        """Add a token, and say whether it needed a space."""
        last, first = self.out[-1], token[0]
        spaced = _run_together(last[-1:] + first) or (
            self.prefix_at == len(self.out) and (first in "({" or (last == "-" and first.isdigit()))
        )
        self.out += [" ", token] if spaced else [token]
        return spaced

    def _compound(self, term: Compound, priority: int) -> Steps:
        name, args = term.name, term.args
        if len(args) == 1:
            if name == "$VAR" and (variable := _numbered_variable(plain(args[0]))):
                self.put(variable)
                return iter(())
            if name == "{}":
                return self._bracketed("{", iter([(args[0], MAX_PRIORITY)]), "}")
            if name in PREFIX:
                return self._operation(self._prefix(name, *args), PREFIX[name][0] > priority)
        elif len(args) == 2 and name in INFIX:
            return self._operation(self._infix(name, *args), INFIX[name][0] > priority)
        return super()._compound(term, priority)

    def _operation(self, steps: Steps, needs_brackets: bool) -> Steps:
        return self._bracketed("(", steps, ")") if needs_brackets else steps

    def _bracketed(self, opener: str, steps: Steps, closer: str) -> Steps:
        self.put(opener)
        yield from steps
        self.put(closer)

    def _prefix(self, name: str, operand: Any) -> Steps:
        self.put(name)
        self.prefix_at = len(self.out)
        yield from self._operand(operand, PREFIX[name][2])

    def _infix(self, name: str, left: Any, right: Any) -> Steps:
        yield from self._operand(left, INFIX[name][1])
        if name == ".":
            self.out.append(name)
        elif self.put(name):
            self.out.append(" ")
        yield from self._operand(right, INFIX[name][2])

    def _operand(self, term: Any, priority: int) -> Steps:
        is_operator = isinstance(term, str) and (term in PREFIX or term in INFIX)
        return self._operation(iter([(term, priority)]), is_operator)


@lru_cache(maxsize=1024)
def _run_together(pair: str) -> bool:
    return bool(_GLUED.fullmatch(shape(pair)))


def _numbered_variable(label: Any) -> str | None:
    """What `'$VAR'(label)` prints as, if not as itself."""
    if type(label) is str and is_variable_name(label):
        return label
    if type(label) is not int or not -(2**63) < label < 2**63:
        return None
    if label < 0:
        return f"S_{-label}"
    lap, letter = divmod(label, 26)
    return chr(ord("A") + letter) + str(lap or "")
