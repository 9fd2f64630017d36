"""Small random programs that use every control construct, and what a query does on them."""

import io
import random
from contextlib import redirect_stdout

from pysearch.errors import PrologError
from pysearch.terms import Compound, Var, writeq

PRELUDE = """
:- dynamic d/1.
:- table path/2.
path(X, Y) :- path(X, Z), edge(Z, Y).
path(X, Y) :- edge(X, Y).
edge(1, 2). edge(2, 1).
as([]) --> [].
as([a|T]) --> [a], as(T).
first(X) --> [X], !.
first(none) --> [].
either(G, _) :- G.
either(_, G) :- G.
in(M, G) :- M:G.
other:f(1).
other:f(X) :- X = 2, !.
other:f(3).
reset :- retractall(d(_)), assertz(d(1)), assertz(d(2)), assertz((d(X) :- edge(X, _), !)).
"""
LEVELS = 4


class Generator:
    """`p0/2` calls only later predicates, and so on, so every query ends."""

    def __init__(self, seed):
        self.luck = random.Random(seed)

    def program(self):
        clauses = [
            self.clause(level) + self.luck.choice(" \n")
            for level in range(LEVELS)
            for _ in range(self.luck.randint(1, 3))
        ]
        return "".join(clauses)

    def clause(self, level):
        head = f"p{level}({self.term()}, {self.term()})"
        if level == LEVELS - 1 or self.luck.random() < 0.2:
            return f"{head}."
        return f"{head} :- {self.goals(level + 1, 2)}."

    def query(self):
        return f"{self.goals(0, 1)}, p0(X, Y)" if self.luck.random() < 0.5 else "p0(X, Y)"

    def term(self):
        return self.luck.choice(["X", "Y", "Z", "X", "Y", "_", "1", "2", "f(Z)"])

    def goals(self, level, depth):
        return ", ".join(self.goal(level, depth) for _ in range(self.luck.randint(1, 3)))

    def goal(self, level, depth):
        if depth and self.luck.random() < 0.45:
            form = self.luck.choice(CONTROL)
        else:
            form = self.luck.choice(SIMPLE)
        parts = {
            "G": lambda: f"({self.goals(level, depth - 1)})",
            "T": self.term,
            "P": lambda: f"p{self.luck.randrange(level, LEVELS)}",
        }
        first, *rest = form.split("$")
        return first + "".join(parts[piece[0]]() + piece[1:] for piece in rest)


SIMPLE = [
    *["$P($T, $T)"] * 8,
    *["!", "X = $T", "member($T, [1, 2])"] * 2,
    *("true", "fail", "$T \\== $T", "call($P, $T, $T)", "other:f($T)", "path($T, $T)"),
    *("write(a)", "write(b)", "d($T)", "assertz(d(3))", "asserta(d(0))", "retract(d($T))"),
    *("dif($T, $T)", "freeze(X, (write(c) ; write(e)))", "throw(ball($T))", "Y is 2 / (X - 1)"),
    *("phrase(as($T), [a, a], _)", "phrase((first($T) ; [a], !), [a])", "(V = !, V)", "call(!)"),
]
CONTROL = [
    *["($G ; $G)", "($G -> $G ; $G)", "\\+ $G", "call($G)", "catch($G, ball($T), $G)"] * 2,
    *("($G -> $G)", "($G *-> $G ; $G)", "($G *-> $G)", "once($G)", "ignore($G)", "not($G)"),
    *("either($G, $G)", "in(user, $G)"),
    *("forall($G, $G)", "findall(1, $G, L)", "aggregate_all(count, $G, N)", "user:$G"),
    *("bagof(Y, edge($T, Y), L)", "setof(1, X^Y^Z^$G, L)", "catch($G, error(_, _), true)"),
]


def disagreements(prolog, seeds):
    """Each program and query whose tree differs from a plain run, and the number of answers."""
    prolog.consult_text(PRELUDE, name="prelude")
    found, answers = [], 0
    for seed in seeds:
        generator = Generator(seed)
        prolog.consult_text(program := generator.program(), name=f"program {seed}")
        for query in (generator.query() for _ in range(3)):
            drawn = _outcome(_with_a_tree, prolog, query)
            if drawn[0] is None:
                continue
            plain = _outcome(_plainly, prolog, query)
            answers += len(plain[0])
            if plain != drawn:
                found.append((seed, program, query, plain, drawn))
        prolog.once("unload_file(File)", File=f"program {seed}")
    return found, answers


def _outcome(run, prolog, query):
    """The answers in order, the exception, what was printed, and what the database then holds."""
    prolog.once("reset")
    with redirect_stdout(io.StringIO()) as printed:
        answers, error = run(prolog, query)
    thrown = error and (_shape(error.term) if error.term else str(error))
    return answers, thrown, printed.getvalue(), prolog.all("clause(d(X), _)")


def _plainly(prolog, query):
    answers = []
    try:
        with prolog.query(query) as rows:
            for row in rows:
                answers.append(row)
                if len(answers) == 20:
                    break
    except PrologError as error:
        return answers, error
    return answers, None


def _with_a_tree(prolog, query):
    tree = prolog.tree(query, n=20, steps=1000)
    if tree.end == "limit":
        return None, None
    leaves = [node for node in tree.root.walk() if not node.children]
    assert all(leaf.kind != "goals" for leaf in leaves) or tree.error or "catch" in str(tree)
    assert tree.error or sum(leaf.kind == "answer" for leaf in leaves) == len(tree.answers)
    return tree.answers, tree.error


def _shape(term):
    """An error's context names whatever called the goal, which is not the same."""
    if isinstance(term, Compound) and term.name == "error":
        return _shape(term.args[0])
    return "_" if isinstance(term, Var) else writeq(term)
