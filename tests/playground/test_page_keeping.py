"""The student's text is never lost."""

import json

import pytest
from playwright.sync_api import Error as BrowserError
from playwright.sync_api import expect

from tests.playground.student import fragment, visiting

KEY = "pysearch:/course/playground/:exercise:"
# As version 1 stored it. Never change this: students' browsers hold such records.
VERSION_1 = (
    '{"version":1,"changed":1798900000000,"link":"","exercise":{"version":1,"title":"Práctica 1",'
    '"statement":"","files":[{"name":"añil.pl","text":"start(1).\\n"}],"command":"explore",'
    '"problem":"añil.pl","search":"modern/astar","procedure":"modern/astar","port":"",'
    '"query":"start(X).","input":"","tree":true,"options":{"modern/astar":{"ties":"lifo"}}}}'
)
FILL_STORAGE = """() => {
    for (let size = 2 ** 22, n = 0; size >= 1; n++) {
        try { localStorage.setItem(`filler${n}`, "x".repeat(size)) } catch { size /= 2 }
    }
}"""


@pytest.fixture
def student(browser, server):
    with visiting(browser, server.url) as student:
        yield student


def store(student, id, record):
    student.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY + id, record])


def test_a_record_of_version_1_opens(student):
    store(student, "a", VERSION_1)
    student.arrive()
    assert (student.files(), student.code()) == (["añil.pl"], "start(1).\n")
    assert student.page.title() == "Práctica 1"
    assert student.page.locator("#chips").text_content() == "Ties lifo×"  # noqa: RUF001


def test_a_record_that_cannot_be_read_is_left_alone_and_can_be_saved(student):
    later = VERSION_1.replace('{"version":1,"changed"', '{"version":2,"changed"')
    store(student, "a", later)
    student.arrive().write("mine.")
    assert student.work() == ["my_viaje.pl", "An exercise that this version cannot read"]
    student.press("My work")
    assert student.download("Save An exercise that this version cannot read")[1] == later


def test_typing_in_a_course_file_makes_a_copy_that_outlasts_other_choices_and_a_reload(student):
    original = student.code()
    student.editor.press("ControlOrMeta+Home")
    student.page.keyboard.type("% mío")
    assert student.files() == ["my_viaje.pl"]
    student.page.select_option("#problem", "classic/viaje")
    assert student.code() == original
    student.reload()
    student.choose("my_viaje.pl")
    assert student.code().startswith("% mío:- encoding(utf8).")


def test_text_outlasts_a_crash_of_the_tab(student):
    student.start_from("my_search.py")
    student.write("print('kept')")
    other = student.in_another_tab()
    with pytest.raises(BrowserError):
        student.page.goto("chrome://crash")
    assert other.arrive().code() == "print('kept')"


def test_a_second_file_from_one_template_does_not_replace_the_first(student):
    student.start_from("my_problem.pl")
    student.write("first.")
    student.start_from("my_problem.pl")
    assert student.files() == ["my_problem.pl", "my_problem_2.pl"]
    student.choose("my_problem.pl")
    assert student.code() == "first."


def test_rename_refuses_a_name_in_use_and_delete_asks_first(student):
    student.follow(files={"a.pl": "a.", "b.pl": "b."}, problem="a.pl")
    student.press("Rename")
    name = student.page.get_by_label("Name of the file")
    for wanted in ("b.pl", "../c.pl", "c.exe", "c.pl"):
        name.fill(wanted)
        name.press("Enter")
    assert (student.files(), student.code()) == (["c.pl", "b.pl"], "a.")
    assert student.page.input_value("#problem") == "c.pl"
    student.press("Delete")
    student.page.keyboard.press("Enter")  # The focus is on Cancel.
    assert student.files() == ["c.pl", "b.pl"]
    student.press("Delete")
    student.press("Delete")
    assert student.files() == ["p_viaje.pl", "viaje.py", "b.pl"]


def test_a_link_opens_beside_the_students_work(student):
    student.start_from("my_problem.pl")
    student.write("mine.")
    student.arrive(fragment(title="Theirs", files={"my_problem.pl": "x."}, problem="my_problem.pl"))
    assert student.code() == "x."
    student.go_back_to("my_problem.pl")
    assert student.code() == "mine."


def test_a_link_opened_again_gives_the_students_work_on_it(student):
    link = fragment(title="Sheet", files={"a.pl": "todo."}, problem="a.pl")
    student.arrive(link).write("done.")
    assert student.arrive(link).code() == "done."
    student.press("Start a new copy")
    assert (student.code(), student.work()) == ("todo.", ["Sheet", "Sheet"])


def test_two_tabs_share_what_is_written_in_either(student):
    student.start_from("my_problem.pl")
    other = student.in_another_tab()
    other.write("from_the_other.")
    expect(student.editor).to_have_text("from_the_other.")
    student.write("and_back.")
    expect(other.editor).to_have_text("and_back.")
    assert student.work() == ["my_problem.pl"]


def test_a_change_that_a_tab_did_not_hear_of_is_kept_too(student):
    store(student, "a", VERSION_1)
    student.arrive()
    store(student, "a", VERSION_1.replace("start(1)", "unheard"))  # A tab hears only of others.
    student.write("here.")
    expect(student.notices).to_contain_text("Both are in My work")
    student.go_back_to("Práctica 1")
    assert student.code() == "unheard.\n"


def test_full_storage_is_reported_and_used_again_once_there_is_room(student):
    student.start_from("my_problem.pl")
    student.page.evaluate(FILL_STORAGE)
    student.write("long. " * 200)
    expect(student.notices).to_contain_text("not keeping your work")
    _, saved = student.download("Save the exercise as a file")
    assert json.loads(saved)["files"][0]["text"] == "long. " * 200
    student.page.evaluate("localStorage.removeItem('filler0')")
    student.editor.press("x")
    expect(student.notices).to_be_empty()
    student.reload()
    assert student.code() == "long. " * 200 + "x"


def test_with_storage_forbidden_the_tab_holds_the_work_and_asks_before_it_closes(student):
    student.page.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException() } })"
    )
    student.arrive().start_from("family.pl")
    student.write("mine.")
    expect(student.notices).to_contain_text("not keeping your work")
    student.press("My work")
    student.press("New exercise")
    student.go_back_to("family.pl")
    assert student.code() == "mine."
    with student.page.expect_event("dialog") as asked:
        student.page.close(run_before_unload=True)
    assert asked.value.type == "beforeunload"
    asked.value.dismiss()
