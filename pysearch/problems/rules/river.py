"""The river crossing. A state gives the banks of the farmer, wolf, goat and cabbage."""

from collections.abc import Iterator, Mapping, Sequence

from pysearch.problem import State


def seguro(banks: State) -> bool:
    """The goat is with the farmer, or else with neither the wolf nor the cabbage."""
    farmer, wolf, goat, cabbage = banks
    return goat == farmer or goat not in (wolf, cabbage)


def cruza(
    banks: State, opuesta: Mapping[str, str], names: Mapping[str, Sequence[str]]
) -> Iterator[tuple[str, State]]:
    """The safe crossings: alone, then with the wolf, the goat and the cabbage.

    `opuesta[bank]` is the other bank, and `names[bank]` names the four crossings from `bank`.
    """
    match banks:
        case (here, wolf, goat, cabbage) if here in opuesta:
            there = opuesta[here]
            crossings = (
                (there, wolf, goat, cabbage),
                (there, there, goat, cabbage),
                (there, wolf, there, cabbage),
                (there, wolf, goat, there),
            )
            for name, passenger, after in zip(names[here], banks, crossings, strict=True):
                if passenger == here and seguro(after):
                    yield name, after
