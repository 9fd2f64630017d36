"""Each problem's Python module and Prolog file, and how to ask the Prolog about a state."""

from pysearch.catalog import PROBLEMS, PROLOG_DIR

FILES = {
    f"{path.parent.name}/{path.stem.removeprefix('p_').removeprefix('op_')}": path
    for path in sorted(PROLOG_DIR.glob("*/p_*.pl"))
}

# By family: the start S; S is a goal; the move from S to N, called A.
CLASSIC = ("estado_inicial(S)", "estado_final(S)", "sucesor(S, N), A = N")
QUERIES = {
    "classic": CLASSIC,
    "general": CLASSIC,
    "modern": CLASSIC,
    "operators": (*CLASSIC[:2], "operador(A), once(aplica(A, S, N))"),
    "plans": ("inicial(S)", "meta(S)", "ação(A, S, N)"),
}


def python_problem(name):
    return PROBLEMS[name].load()


def queries(name):
    return QUERIES[name.split("/")[0]]


def reachable(starts, successors, limit=2500):
    """The states in breadth-first order, up to `limit` of them."""
    states, seen = list(starts), set(starts)
    for state in states:
        for successor in successors(state):
            if successor not in seen and len(states) < limit:
                seen.add(successor)
                states.append(successor)
    return states


def for_each(pl, states, template, goal):
    """For each state S, the list of every `template` that satisfies `goal`."""
    query = f"member(S, States), findall({template}, ({goal}), Found)"
    row = pl.once(f"findall(Found, ({query}), All)", States=states)
    return [list(found) for found in row["All"]]
