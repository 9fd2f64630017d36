"""Every command, from the page's controls to its result, on the real runtimes."""

import json

import pytest
from playwright.sync_api import expect

from tests.playground.student import visiting

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture(scope="module")
def visit(browser, server):
    with visiting(browser, server.url, runtimes=True) as student:
        yield student


@pytest.fixture
def student(visit):
    visit.press("My work")
    visit.press("New exercise")
    return visit


def shows(student, text):
    """Run, and expect a view with that text and no error."""
    assert student.run().locator(".problem.error").all_text_contents() == []
    expect(student.view).to_contain_text(text, use_inner_text=True, timeout=60_000)


@pytest.mark.parametrize(
    ("command", "text"),
    [
        ("Solve", "almería"),
        ("Compare", "They agree"),
        ("Step", "a_estrella"),
        ("Table", "breadth_first"),
        ("Check", "8 states"),
    ],
)
def test_a_command_shows_its_view(student, command, text):
    student.choose(command)
    shows(student, text)


def test_the_explorer_steps_and_its_hand_trace_is_saved(student):
    student.choose("Explore")
    shows(student, "step 0 of")
    student.view.get_by_role("button", name="Forward", exact=False).first.click()
    student.choose("Solve")
    student.choose("Explore")
    expect(student.view).to_contain_text("step 1 of")
    assert "málaga" in student.download("Save trace.csv")[1]


@pytest.mark.parametrize(
    ("template", "text"),
    [("my_problem.pl", "4 moves"), ("my_problem.py", "4 moves"), ("roads.csv", "cost 8")],
)
def test_a_problems_template_runs(student, template, text):
    student.start_from(template)
    shows(student, text)


@pytest.mark.parametrize("template", ["my_search.pl", "my_search.py"])
def test_a_searchs_template_runs(student, template):
    student.start_from(template)
    shows(student, "They agree")


def test_verify_finds_a_wrong_search_and_saves_the_counterexample(student):
    student.start_from("my_search.py")
    student.write(student.code().replace("popleft", "pop"))
    student.choose("Verify")
    shows(student, "my_search.py differs")
    assert "A counterexample" in student.download("Save counterexample.pl")[1]


def test_a_changed_copy_of_a_course_problem_is_what_runs(student):
    student.choose("Solve")
    student.editor.press("ControlOrMeta+End")
    student.page.keyboard.insert_text("conectado(sevilla, almería).\n")
    shows(student, "1 move")
    assert student.view.locator("svg.ps-picture").count() > 0


def test_a_copy_takes_along_the_file_that_it_includes(student):
    student.follow(command="solve", problem="operators/8_puzzle_2", search="modern/astar")
    student.editor.press("Enter")
    assert student.files() == ["my_8_puzzle_2.pl", "p_op_8_puzzle.pl"]
    shows(student, "12 moves")


def test_options_reach_the_search_and_stay_with_their_problem(student):
    student.press("Options")
    student.page.get_by_label("Goal state").fill("huelva")
    student.page.keyboard.press("Enter")
    shows(student, "[sevilla,huelva]")
    student.page.select_option("#problem", "classic/grafo")
    expect(student.page.locator("#chips")).to_be_empty()


def test_a_suggestion_is_a_button(student):
    options = {"r.csv": {"start": "b", "goal": "a"}}
    roads = {"files": {"r.csv": "from,to,km\na,b,7\n"}, "problem": "r.csv", "options": options}
    student.follow(command="solve", search="modern/uniform_cost", **roads)
    student.run()
    assert "--" not in student.result.inner_text()
    student.press("Direction of the roads two-way")
    student.wait()
    expect(student.view).to_contain_text("cost 7")


def test_an_opened_problem_is_what_runs_and_its_ends_are_asked_for_on_the_spot(student):
    student.open("map.pl", b"edge(a, b).\nedge(b, c).\n", "A problem to solve")
    message = student.run().locator(".problem").inner_text()
    assert "“Start state”" in message and "--" not in message
    student.result.get_by_label("Start state").fill("a")
    student.result.get_by_label("Goal state").fill("c")
    student.press("Run again")
    student.wait()
    expect(student.view).to_contain_text("2 moves")


def test_a_limit_is_raised_where_it_is_reported(student):
    student.follow(command="solve", options={"solve": {"max_tests": "2"}})
    assert "max" not in student.run().locator(".problem").inner_text()
    student.result.get_by_label("Limit of goal tests").fill("20")
    student.press("Run again")
    student.wait()
    expect(student.view).to_contain_text("3 moves")


def test_a_prolog_program_asks_and_keeps_its_random_numbers(student):
    code = b"go(A) :- N is random(10**9), write(N), nl, read(A), read(end_of_file)."
    student.open("expert.pl", code, "Facts and rules to query")
    student.page.fill("#query", "?- go(A).")
    drawn = student.run().locator(".output").inner_text().split()[0]
    student.type("sí.")
    student.press("End the input")
    assert student.wait().locator(".output").inner_text().split()[0] == drawn
    assert student.answers() == ["A = sí"]
    assert student.run().locator(".output").inner_text().split()[0] != drawn


def test_more_answers_keeps_the_random_ones_so_far(student):
    student.follow(command="query", query="repeat, random(X)")
    student.run()
    first = student.answers()
    student.press("More answers")
    student.wait()
    assert student.answers()[:10] == first and len(set(student.answers())) == 20


def test_a_script_runs_and_asks(student):
    student.start_from("script.py")
    expect(student.run()).to_contain_text("'almería') 361.4")
    student.write("try:\n    print(input('Name: ').upper())\nexcept:\n    print('no')")
    expect(student.run().locator(".output")).to_have_text("Name:")
    expect(student.type("ana").locator(".output")).to_have_text("Name: ana ANA")
    student.write("x = 1")
    expect(student.run()).to_have_text("Finished.")


def test_halt_ends_a_query_with_no_error(student):
    student.follow(command="query", query="write(bye), nl, halt")
    expect(student.run()).to_contain_text("called halt")
    assert student.result.locator(".problem").count() == 0


def test_a_query_gives_more_answers_and_its_tree(student):
    student.start_from("family.pl")
    student.page.get_by_label("Draw the resolution tree").check()
    shows(student, "parent(ana")
    assert student.answers() == [f"Who = {who}" for who in ("bruno", "carla", "diego", "elena")]
    student.page.get_by_label("Draw the resolution tree").uncheck()
    student.page.fill("#query", "between(1, 15, X)")
    student.page.press("#query", "Enter")
    student.press("More answers")
    assert student.wait().get_by_role("button").count() == 0
    assert student.answers() == [f"X = {n}" for n in range(1, 16)]


def test_a_query_runs_the_search_on_the_problem_and_reads_its_input(student):
    student.choose("Query")
    student.page.fill("#query", "read(N), once(a_estrella(_Path)), nth1(N, _Path, City).")
    student.page.get_by_text("Input for read/1").click()
    student.page.fill("#input", "2.")
    student.run()
    assert student.answers() == ["N = 2, City = málaga"]


@pytest.mark.parametrize(
    ("name", "code"), [("a.pl", "start(1).\ngoal(2).\nmove(a b).\n"), ("a.py", "x = 1\n\ny = (]\n")]
)
def test_an_error_is_shown_at_its_line(student, name, code):
    student.follow(files={name: code, "other.pl": ""}, problem=name, command="solve")
    student.choose("other.pl")
    student.run()
    student.press(f"{name}, line 3")
    expect(student.editor).to_be_focused()
    marked = student.editor.locator(".cm-line:has(.cm-lintRange-error)")
    expect(marked).to_have_text(code.splitlines()[2])


def test_stop_keeps_the_answers_so_far_and_the_next_run_works(student):
    student.follow(command="query", query="member(X, [a, b]) ; repeat, fail")
    student.page.keyboard.press("ControlOrMeta+Enter")
    student.result.get_by_text("X = b").wait_for()
    student.press("Stop")
    expect(student.wait()).to_contain_text("Stopped.")
    assert student.answers() == ["X = a", "X = b"]
    student.page.fill("#query", "")  # The example in the problem's comment runs in its place.
    student.run()
    assert student.answers() == ["Ss = [sevilla,cádiz]"]


def test_a_links_code_waits_for_run_and_what_it_prints_stays_text(student):
    code = f":- write('{MARKUP}'), nl.\np('{MARKUP}').\n"
    student.follow(files={"a.pl": code}, problem="a.pl", command="query", query="p(X) ; throw(X)")
    expect(student.page.get_by_text("Press Run.", exact=True)).to_be_visible()
    expect(student.run().locator(".output")).to_have_text(MARKUP)
    assert student.answers() == [f"X = '{MARKUP}'"]
    assert student.page.locator("img[src=x]").count() == 0


def test_a_view_reaches_neither_the_page_nor_the_server(student, server):
    """As if a problem's drawing held this script."""
    expect(student.view).to_contain_text("They agree")
    reach = """async (_, url) => {
        const tries = [() => parent.document.title, () => localStorage.length, () => fetch(url)];
        const outcomes = await Promise.allSettled(tries.map(async (each) => each()));
        setTimeout(() => (location = url));
        return outcomes.map((outcome) => outcome.status);
    }"""
    with student.page.expect_event("framenavigated"):
        assert student.view.evaluate(reach, server.url + "from-a-view") == ["rejected"] * 3
    assert not any("from-a-view" in path for path in server.requested)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "latin-1", "utf-16"])
def test_a_file_opens_however_it_was_saved_and_beside_its_namesake(student, encoding):
    student.follow(title=encoding, files={"a.pl": "mine."})
    student.open("a.PL", "% ação\r\nstart(cádiz).\r\n".encode(encoding), "Close")
    expect(student.notices).to_contain_text("this one is called a_2.pl")
    assert student.download("Save") == ("a_2.pl", "% ação\nstart(cádiz).\n")
    student.press("Use as the problem")
    assert student.files() == ["a.pl", "a_2.pl"]


def test_a_saved_exercise_opens(student):
    saved = {"version": 1, "title": "Saved", "files": [{"name": "a.py", "text": "x = 1"}]}
    student.open("saved.json", json.dumps(saved | {"problem": "a.py"}).encode())
    assert (student.page.title(), student.code()) == ("Saved", "x = 1")


@pytest.mark.parametrize(
    ("name", "size", "message"),
    [("a.docx", 1, "ends in one of these"), ("b.pl", 2**21 + 1, "2 MB"), ("c.json", 1, "not an")],
)
def test_a_file_that_cannot_be_opened_is_explained(student, name, size, message):
    student.open(name, b"x" * size)
    expect(student.notices.get_by_role("alert").last).to_contain_text(message)
    assert student.files() == ["p_viaje.pl", "viaje.py"]
