"""Short labels that are the same only for things that are the same."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise

from pysearch.checks.rounding import exceeds
from pysearch.problem import Number
from pysearch.solution import number


def number_writer(values: Iterable[Number]) -> Callable[[Number], str]:
    """`number`, with more digits for those of the values that it would write alike.

    >>> write = number_writer([10.004, 10.001, 3.14159])
    >>> write(10.004), write(10.001), write(3.14159)
    ('10.004', '10.001', '3.14')
    """
    alike: dict[str, list[Number]] = defaultdict(list)
    for value in set(values) - {None}:
        alike[number(value)].append(value)
    labels = {value: label for label, group in alike.items() for value in group}
    for label, group in alike.items():
        if len(group) > 1:
            labels |= _with_more_digits(sorted(group), label)
    return lambda value: labels.get(value) or number(value)


def _with_more_digits(values: list[Number], label: str) -> dict[Number, str]:
    """Floats that differ only by rounding keep one label."""
    apart = [(low, high) for low, high in pairwise(values) if exceeds(high, low)]
    for digits in range(4, 18) if apart else ():
        finer = {value: f"{float(value):.{digits}g}" for value in values}
        is_finer = all(number(float(each)) == label and "e+" not in each for each in finer.values())
        if is_finer and all(finer[low] != finer[high] for low, high in apart):
            return finer
    return {value: str(value) for value in values} if apart else {}


def shortened(texts: Sequence[str], width: int) -> list[str]:
    """Different texts in about `width` characters: both their ends, or else where they differ.

    >>> shortened(["state(aaaaaaaaaaaa,1)", "state(aaaaaaaaaaaa,2)"], 12)
    ['state…aaa,1)', 'state…aaa,2)']
    """
    if max(map(len, texts), default=0) <= width:
        return list(texts)
    head = (width - 1) // 2
    labels = {t: t if len(t) <= width else f"{t[:head]}…{t[head + 1 - width :]}" for t in texts}
    for group in _confused(labels):
        labels |= {text: _around(text, at, width) for text, at in _first_differences(group).items()}
    for group in _confused(labels):
        labels |= {text: f"{labels[text]} #{count}" for count, text in enumerate(group, 1)}
    return [labels[text] for text in texts]


def _confused(labels: dict[str, str]) -> list[list[str]]:
    """The texts that share a label, in groups."""
    uses, groups = Counter(labels.values()), defaultdict(list)
    for text, label in labels.items():
        if uses[label] > 1:
            groups[label].append(text)
    return list(groups.values())


def _first_differences(texts: list[str]) -> dict[str, int]:
    """Where each parts from the one that is most like it."""
    places = dict.fromkeys(texts, 0)
    for pair in pairwise(sorted(texts)):
        differences = (n for n, (a, b) in enumerate(zip(*pair, strict=False)) if a != b)
        shared = next(differences, len(pair[0]))
        places |= {text: max(places[text], shared) for text in pair}
    return places


def _around(text: str, place: int, width: int) -> str:
    start = max(0, min(place - width // 2, len(text) - width))
    end = start + width - 2
    return "…" * (start > 0) + text[start:end] + "…" * (end < len(text))
