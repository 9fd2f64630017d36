"""Text as LaTeX that prints it unchanged."""

import re

_ESCAPES = (
    {sign: f"\\{sign}" for sign in "#$%&_{}"}
    | {"\\": r"\textbackslash{}", "~": r"\~{}", "^": r"\^{}", "·": r"$\cdot$"}
    | {'"': r"\textquotedbl{}", "\N{NO-BREAK SPACE}": "~"}
    | {"'": r"\textquotesingle{}", "`": r"\textasciigrave{}"}
    | {sign: f"${sign}$" for sign in "<>|"}
)
# Two dashes or two commas are kept apart, as they would become one sign.
_SPECIAL = re.compile(rf"[{re.escape(''.join(_ESCAPES))}]|-(?=-)|,(?=,)")


def escaped(text: str) -> str:
    if not text.isprintable():
        text = "".join(sign if sign.isprintable() or sign in _ESCAPES else " " for sign in text)
    return _SPECIAL.sub(lambda sign: _ESCAPES.get(sign[0], sign[0] + "{}"), text)
