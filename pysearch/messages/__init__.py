"""The catalogue: every sentence that a person reads, in one module for each topic.

A sentence is whole and its fields have names, so that a translator can reorder them. Code picks a
sentence and fills it in. It never builds one from pieces, and never looks inside one.

>>> Message("{file} has no {part}")(file="maze.pl", part="goal")
'maze.pl has no goal'
>>> Plural("{n:,} move", "{n:,} moves")(1200)
'1,200 moves'
"""


class Message:
    """A sentence. Calling it fills in its fields."""

    def __init__(self, text: str) -> None:
        self.text = text

    def __call__(self, **fields: object) -> str:
        return self.text.format(**fields)


class Plural:
    """A sentence whose form depends on the number `n`."""

    def __init__(self, one: str, other: str) -> None:
        self.one, self.other = one, other

    def __call__(self, n: int, **fields: object) -> str:
        return (self.one if n == 1 else self.other).format(n=n, **fields)
