"""Reading a term: operator precedence parsing, with no recursion, so that terms may be deep."""

from typing import Any

from pysearch.errors import TermError
from pysearch.messages import terms as say
from pysearch.terms.classes import CONS, MAX_DEPTH, Compound, Term, too_deep
from pysearch.terms.syntax import INFIX, MAX_PRIORITY, PREFIX
from pysearch.terms.tokens import Token, syntax_error, tokens
from pysearch.terms.values import chain, check_term

_CLOSER = {"(": ")", "[": "]", "{": "}", "": "end"}


def term(text: str) -> Term:
    """The term that a text spells, under SWI-Prolog's default operators. A full stop may follow.

    >>> term("[4-0, 'Cádiz']")
    (Compound('-', (4, 0)), 'Cádiz')
    """
    if not isinstance(text, str):
        raise TermError(say.TEXT_TYPE(type=type(text).__name__))
    try:
        result = _Reader(text).read()
    except _Unreadable as error:
        raise syntax_error(text, *error.args) from None
    if len(text) > MAX_DEPTH:
        check_term(result)
    return result


class _Unreadable(Exception):
    """Its arguments are a position and what is wrong there."""


class _Group:
    """What has been read since a bracket opened: whole items, and then part of an expression."""

    def __init__(self, opener: str, functor: str | None = None) -> None:
        self.opener = opener
        self.functor = functor
        self.items: list[Any] = []
        self.has_tail = False
        self.operands: list[tuple[Any, int, int]] = []  # term, priority, depth in operators
        self.operators: list[tuple[Token, int]] = []  # token, arity
        self.wants_operand = True

    def is_separator(self, kind: str) -> bool:
        if self.opener == "[":
            return kind in (",", "|")
        return kind == "," and self.functor is not None

    def add_operand(self, value: Any) -> None:
        self.operands.append((value, 0, 0))
        self.wants_operand = False

    def add_operator(self, token: Token, arity: int) -> None:
        if len(self.operators) > MAX_DEPTH:
            raise too_deep()
        self.operators.append((token, arity))
        self.wants_operand = True

    def add_infix(self, token: Token) -> bool:
        """Take the token as an infix operator, if it has a left operand."""
        self._take_prefix_as_atom()
        if self.wants_operand:
            return False
        self._reduce(INFIX[token.value][1])
        self.add_operator(token, 2)
        return True

    def end_item(self, token: Token) -> None:
        self._take_prefix_as_atom()
        if self.wants_operand:
            raise _Unreadable(token.start, say.NO_TERM())
        self._reduce(MAX_PRIORITY)
        self.items.append(self.operands.pop()[0])
        self.wants_operand = True

    def close(self, token: Token) -> Any:
        if self.items or self.operands or self.operators or not self._may_be_empty():
            self.end_item(token)
        items = self.items
        if self.functor == CONS and len(items) == 2:
            return chain(items[:1], items[1])
        if self.functor is not None:
            return Compound(self.functor, tuple(items))
        if self.opener == "[":
            return chain(items[:-1], items[-1]) if self.has_tail else tuple(items)
        if self.opener == "{":
            return Compound("{}", tuple(items))
        return items[0]

    def _may_be_empty(self) -> bool:
        return self.opener == "[" or self.functor is not None

    def _take_prefix_as_atom(self) -> None:
        """A prefix operator with nothing to apply to is an atom, as in `f(-)` and `- = a`."""
        if self.wants_operand and self.operators and self.operators[-1][1] == 1:
            self.add_operand(self.operators.pop()[0].value)

    def _reduce(self, up_to: int) -> None:
        """Apply the waiting operators that bind at least as tightly as a priority."""
        while self.operators:
            token, arity = self.operators[-1]
            priority, left, right = (PREFIX if arity == 1 else INFIX)[token.value]
            if priority > up_to:
                return
            args, priorities, depths = zip(*self.operands[-arity:], strict=True)
            if priorities[-1] > right or (arity == 2 and priorities[0] > left):
                raise _Unreadable(token.start, say.PRIORITY_CLASH(operator=token.value))
            if max(depths) >= MAX_DEPTH:
                raise too_deep()
            self.operands[-arity:] = [(Compound(token.value, args), priority, max(depths) + 1)]
            self.operators.pop()


class _Reader:
    def __init__(self, text: str) -> None:
        self.tokens = tokens(text)
        self.ahead = next(self.tokens)
        self.groups = [_Group("")]

    def read(self) -> Term:
        while True:
            token, group = self._next(), self.groups[-1]
            if token.kind == "stop":
                if self.ahead.kind != "end":
                    raise _Unreadable(self.ahead.start, say.AFTER_STOP())
            elif token.kind == _CLOSER[group.opener]:
                value: Term = self.groups.pop().close(token)
                if not self.groups:
                    return value
                self.groups[-1].add_operand(value)
            elif token.kind in _CLOSER.values():
                if group.opener:
                    raise _Unreadable(token.start, say.NO_CLOSER(bracket=_CLOSER[group.opener]))
                raise _Unreadable(token.start, say.NO_OPENER(bracket=token.kind))
            elif group.is_separator(token.kind):
                if group.has_tail:
                    raise _Unreadable(token.start, say.AFTER_TAIL())
                group.end_item(token)
                group.has_tail = token.kind == "|"
            elif not self._operator(token, group):
                self._operand(token, group)

    def _next(self) -> Token:
        token, self.ahead = self.ahead, next(self.tokens, self.ahead)
        return token

    def _touches(self, token: Token, kind: str) -> bool:
        """Whether a token of some kind follows this one with no space between."""
        return self.ahead.kind == kind and self.ahead.start == token.end

    def _is_sign(self, token: Token) -> bool:
        return token.kind == "name" and token.value == "-" and self._touches(token, "number")

    def _operator(self, token: Token, group: _Group) -> bool:
        """Take the token as an operator, if it is one here."""
        if token.kind not in ("name", ",", "|"):
            return False
        if group.wants_operand and token.kind == "name":
            if self._touches(token, "(") or self._is_sign(token):
                return False
            if token.value in PREFIX:
                group.add_operator(token, 1)
                return True
        return token.value in INFIX and group.add_infix(token)

    def _operand(self, token: Token, group: _Group) -> None:
        if not group.wants_operand:
            raise _Unreadable(token.start, say.NO_OPERATOR())
        if token.kind in (",", "|"):
            raise _Unreadable(token.start, say.NO_TERM())
        if token.kind == "{" and self.ahead.kind == "}":
            token = Token("name", "{}", token.start, self._next().end)
        if token.kind in _CLOSER:
            self._open(_Group(token.kind))
        elif token.kind in ("name", "quoted") and self._touches(token, "("):
            self._open(_Group(self._next().kind, token.value))
        else:
            group.add_operand(-self._next().value if self._is_sign(token) else token.value)

    def _open(self, group: _Group) -> None:
        if len(self.groups) > MAX_DEPTH + 1:
            raise too_deep()
        self.groups.append(group)
