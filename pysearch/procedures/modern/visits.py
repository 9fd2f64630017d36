"""IDA*'s table of visits, which saves it from searching below a state twice in one round."""

from pysearch.problem import Number, State

TABLE_SIZE = 200_000  # the most states that the table holds

Visits = dict[State, tuple[Number, Number]]  # g and the bound, when each state was last expanded


def no_better(state: State, g: Number, bound: Number, visits: Visits) -> bool:
    """The state was expanded by a cheaper path, or in this round by one as cheap."""
    if state not in visits:
        return False
    old_g, old_bound = visits[state]
    return bool(old_g < g or (old_g == g and old_bound == bound))


def remember(state: State, g: Number, bound: Number, visits: Visits) -> None:
    """A full table takes no new states, but still updates those that it has."""
    if state in visits or len(visits) < TABLE_SIZE:
        visits[state] = g, bound
