"""Cells that read, trace, draw a tree or print without end."""

EXPERT = "animal(cat) :- write('Fur? '), read(yes), writeln('Does it purr?'), read(yes)."


def test_a_read_asks_with_the_programs_question(nb):
    result = nb.prolog(f"{EXPERT}\n?- animal(A).\nlater.", typing=["yes", ".", "yes."])
    assert result.prompts == [
        "Fur? ",
        "(end your answer with a full stop) |: ",
        "Does it purr? |: ",
    ]
    assert result[:2] == ("?- animal(A).\nDoes it purr?\nA = cat.", "")


def test_what_is_typed_for_one_query_is_not_left_for_the_next(nb):
    result = nb.prolog("?- get_char(A).\n?- get_char(B).", typing=["yes", "no"])
    assert "A = y." in result.text and "B = n." in result.text


def test_the_stop_button_works_at_a_prompt(nb):
    result = nb.prolog(f"{EXPERT}\n?- animal(A).", typing=[None])
    assert result.error == "Interrupted. The database is kept."
    assert nb.prolog("?- animal(A).", typing=["no."]).text.endswith("false.")


def test_with_nobody_to_ask_a_cell_needs_its_input(nb):
    result = nb.prolog(f"{EXPERT}\n?- animal(A).")
    assert "nobody can answer" in result.error and result.text.endswith("Fur?")
    given = nb.prolog("?- animal(A).", "--input yes. 'yes .' unread.")
    assert given[:2] == ("?- animal(A).\nFur? yes.\nDoes it purr?\nA = cat.", "")
    assert "nobody can answer" in nb.prolog("?- read(X).").error


def test_a_trace_comes_in_order_with_the_answers(nb):
    result = nb.prolog("p(1).\n:- trace.\n?- p(1).\n?- notrace.\n?- p(1).")
    assert result.text.split("\n\n") == [
        "?- p(1).\n   Call: (1) p(1)\n   Exit: (1) p(1)\ntrue.",
        "?- notrace.\ntrue.",
        "?- p(1).\ntrue.",
    ]


def test_a_trace_lasts_into_the_next_cell_and_shows_only_its_queries(nb):
    nb.prolog("p(1).\n?- trace.")
    assert nb.prolog("?- p(2).").text == "?- p(2).\n   Call: (1) p(2)\n   Fail: (1) p(2)\nfalse."
    assert nb.prolog("?- p(1).", "--tree").text == "?- p(1).\ntrue."


def test_each_query_gets_its_answers_and_its_tree_from_one_run(nb):
    result = nb.prolog("p(1). p(2).\n?- p(X), writeln(X), !.\n?- X = _{a: 1}.a.", "--tree")
    assert result.text == "?- p(X), writeln(X), !.\n1\nX = 1.\n\n?- X = _{a: 1}.a.\nX = 1."
    assert ["pruned" in page for page in result.pages] == [True, False]


def test_a_tree_is_shown_however_its_query_ends(nb):
    endless = nb.prolog("p :- p.\n?- p.", "--tree --steps 50")
    assert endless[:2] == ("?- p.\n% Stopped after 50 steps. There may be more answers.", "")
    broken = nb.prolog("q :- nowhere.\n?- q.", "--tree")
    assert f"{broken.label}:2: Unknown procedure" in broken.error
    stopped = nb.prolog("?- writeln(asleep), sleep(100).", "--tree", interrupt_at="asleep")
    assert stopped.error == "Interrupted. The database is kept."
    pages = endless.pages + broken.pages + stopped.pages
    assert (
        all(map(str.__contains__, pages, ["stopped 47", "throws", "stopped"])) and len(pages) == 3
    )


def test_output_is_capped_but_answers_are_not(nb):
    lines = nb.answers("forall(between(1, 9000, _N), writeln(_N)), X = 1").splitlines()
    assert lines[4999] == "5000" and lines[5000].startswith("% The output stops here")
    assert lines[5001:] == ["X = 1."]
    assert len(nb.answers("forall(between(1, 900000, _), write(abc))")) < 600_000


def test_a_loop_that_prints_can_be_stopped(nb):
    result = nb.prolog("?- between(1, inf, N), writeln(N), fail.", interrupt_at="5000")
    assert result.error == "Interrupted. The database is kept."
    assert result.text.count("\n") <= 5001
    assert nb.answers("writeln(again)") == "again\ntrue."
