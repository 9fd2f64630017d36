"""What a tree holds, read from its text."""

from textwrap import dedent

import pytest

import pysearch

FAMILY = """
parent(ana, inés).
parent(ana, joão).
parent(inés, luz).
ancestor(X, Y) :- parent(X, Y).
ancestor(X, Y) :- parent(X, Z), ancestor(Z, Y).
"""


def outline(pl, program, goal, **options):
    pl.consult_text(program, name="program")
    return "\n".join(pl.tree(goal, **options).outline())


def lines(text):
    return dedent(text).strip()


def test_branches_have_clauses_and_bindings_with_variables_renamed_apart(pl):
    assert outline(pl, FAMILY, "ancestor(inés, Y).") == lines("""
        ?- ancestor(inés, Y)
        ├─ [clause 4: X₁ = inés, Y₁ = Y] parent(inés, Y)
        │  [clause 3: Y = luz] answer 1: Y = luz
        └─ [clause 5: X₁ = inés, Y₁ = Y] parent(inés, Z₁), ancestor(Z₁, Y)
           [clause 3: Z₁ = luz] ancestor(luz, Y)
           ├─ [clause 4: X₂ = luz, Y₂ = Y] parent(luz, Y)
           │  fails
           └─ [clause 5: X₂ = luz, Y₂ = Y] parent(luz, Z₂), ancestor(Z₂, Y)
              fails
    """)


def test_a_cut_prunes_up_to_its_clause_and_no_further(pl):
    program = "q(1). q(2). p(X) :- q(X), !. p(3). p(a)."
    assert outline(pl, program, "p(X) ; X = 4") == lines("""
        ?- (p(X) ; X = 4)
        ├─ [either] p(X)
        │  ├─ [clause 1: X₁ = X] q(X), !
        │  │  ├─ [clause 4: X = 1] !
        │  │  │  [cut] answer 1: X = 1
        │  │  └─ [clause 5] pruned
        │  ├─ [clause 2] pruned
        │  └─ [clause 3] pruned
        └─ [or] X = 4
           [X = 4] answer 2: X = 4
    """)


def test_several_cuts_are_numbered_and_one_in_a_condition_spares_the_else(pl):
    drawn = outline(pl, "q(1). q(2).", "(q(X), !, fail -> true ; q(Y), !)")
    assert "[else] q(Y), !" in drawn
    assert drawn.count("by cut 1") == drawn.count("by cut 2") == 1


def test_a_negation_is_proved_on_the_side(pl):
    assert outline(pl, "q(1). q(2).", "\\+ q(3), \\+ q(X)") == lines("""
        ?- \\+ q(3), \\+ q(X)
        ├─ [on the side] q(3)
        │  fails
        └─ [it has no proof] \\+ q(X)
           ├─ [on the side] q(X)
           │  ├─ [clause 1: X = 1] proved
           │  └─ [clause 2] not needed
           └─ fails
    """)


def test_an_exception_abandons_branches_up_to_its_catch(pl):
    assert outline(pl, "p :- throw(oh). p.", "catch(findall(1, p, _L), oh, true)") == lines("""
        ?- catch(findall(1, p, _L), oh, true)
        ├─ findall(1, p, _L)
        │  [on the side] p
        │  ├─ [clause 1] throw(oh)
        │  │  throws: oh
        │  └─ [clause 2] abandoned
        └─ [caught] true
           answer 1: true
    """)


def test_an_uncaught_error_ends_the_tree_and_names_its_clause(pl):
    pl.consult_text("p(1).\np(X) :- X is foo + 1.", name="rules")
    tree = pl.tree("p(X)")
    assert (tree.end, tree.answers) == ("error", [{"X": 1}])
    assert (tree.error.file, tree.error.line) == ("rules", 2) and "rules:2" in tree.summary


def test_what_cannot_be_unfolded_is_one_step(pl):
    pl.register("double", lambda n: 2 * n)
    program = ":- table t/1. t(X) :- t(X). t(1)."
    assert outline(pl, program, "t(X), double(X, Y), last([Y], Z), dif(Z, W)") == lines("""
        ?- t(X), double(X, Y), last([Y], Z), dif(Z, W)
        [tabled, in one step: X = 1] double(1, Y), last([Y], Z), dif(Z, W)
        [in one step: Y = 2] last([2], Z), dif(Z, W)
        [library, in one step: Z = 2] dif(2, W)
        [library, in one step] answer 1: X = 1, Y = 2, Z = 2, dif(W, 2)
    """)


def test_clauses_are_shown_as_they_were_written(pl):
    pl.consult_text("""
        :- use_module(library(clpfd)).
        a(N) :- N = 1. a(M) :- M #> 5, phrase(g(_), [x]).
        g(X) --> [X].
    """)
    tree = pl.tree("a(V)")
    assert [*map(str, tree.clauses)] == [
        "a(N) :- N = 1.",
        "a(M) :- M #> 5, phrase(g(_), [x]).",
        "g(X, S0, S) :- S0 = [X|S].",
    ]
    assert "answer 2: V in 6..sup" in str(tree)


def test_names_are_those_of_the_text_that_was_loaded(pl, tmp_path):
    file = tmp_path / "p.pl"
    for name in "Old", "New":
        file.write_text(f"p({name}, {name}).")
        pl.consult(file)
    file.write_text("p(Unloaded, Unloaded).")
    assert str(pl.tree("p(1, X)").clauses[0]) == "p(New, New)."


def test_an_endless_branch_is_drawn_until_it_has_shown_its_pattern(pl):
    assert outline(pl, "p :- p. p.", "catch(p, _, true)", steps=100).split("\n")[-5:] == [
        "│  │  │  ├─ [clause 1] stopped 96 steps later",
        "│  │  │  └─ [clause 2] not tried",
        "│  │  └─ [clause 2] not tried",
        "│  └─ [clause 2] not tried",
        "└─ [clause 2] not tried",
    ]


def test_no_answer_is_left_out_of_a_tree_that_was_stopped(pl):
    tree = pl.tree("between(1, inf, X), X mod 7 =:= 0, X < 20")
    assert (tree.end, tree.error, tree.answers) == ("limit", None, [{"X": 7}, {"X": 14}])
    kinds = [node.kind for node in tree.root.walk()]
    assert (kinds.count("answer"), kinds.count("stopped")) == (2, 1) and len(kinds) < 60


def test_a_timeout_inside_one_step_keeps_the_tree(pl):
    pl.consult_text("loop(_) :- repeat, fail. p :- catch(maplist(loop, [1]), _, true).")
    pl.tree("maplist(=(1), [])")
    tree = pl.tree("p", timeout=1)
    assert (tree.end, tree.error.limit) == ("limit", "time")
    assert [*tree.outline()][-2:] == ["maplist(loop, [1])", "stopped here"]


def test_values_and_the_number_of_answers_are_as_in_a_query(pl):
    pl.consult_text(FAMILY)
    some, last = (pl.tree("parent(P, C)", n=n, P="ana") for n in (1, 2))
    assert (some.answers, some.end, last.end) == ([{"C": "inés"}], "more", "exhausted")
    assert [*some.outline()][::2] == ["?- parent(ana, C)", "└─ [clause 2] not tried"]


@pytest.mark.parametrize(
    ("goal", "options"),
    [
        ("a), (b", {}),
        ("a. b.", {}),
        ("", {}),
        ("true", {"steps": 5001}),
        ("true", {"n": 0}),
        ("true", {"X": 1}),
        ("halt", {}),
    ],
)
def test_what_leaves_no_tree_is_raised(pl, goal, options):
    with pytest.raises(pysearch.Error):
        pl.tree(goal, **options)


def test_large_and_cyclic_terms_are_abbreviated(pl):
    goal = "numlist(1, 50000, _L), length(_V, 9000), _C = f(_C), atom_chars(_A, [a]), _L = [X|_]"
    tree = pl.tree(goal)
    assert tree.answers == [{"X": 1}] and len(str(tree)) < 3000
