"""The first screen, and use by keyboard, on a phone, on a projector and in the dark."""

import pytest
from playwright.sync_api import expect

from tests.playground.student import visiting

FOCUSED = "document.activeElement.id || document.activeElement.closest('[id]').id"
SPILLS = "document.documentElement.scrollWidth > innerWidth"
BACKGROUND = "element => getComputedStyle(element).backgroundColor"
LIGHT, DARK = "rgb(255, 255, 255)", "rgb(17, 19, 23)"


@pytest.fixture
def student(browser, server):
    with visiting(browser, server.url, viewport={"width": 1280, "height": 720}) as student:
        yield student


def test_the_first_screen_shows_a_comparison_while_the_runtimes_load(student):
    expect(student.view).to_contain_text("They agree")
    expect(student.page.get_by_role("progressbar", name="Loading")).to_be_visible()
    student.page.select_option("#problem", "classic/jarras")
    expect(student.page.get_by_text("from before your last change")).to_be_visible()


def test_stop_works_while_the_runtimes_load(student):
    student.press("Run")
    student.press("Stop")
    expect(student.wait()).to_have_text("Stopped.")


def test_the_tab_key_passes_through_the_editor_to_every_control(student):
    before, stops = student.code(), []
    while "run" not in stops and len(stops) < 40:
        student.page.keyboard.press("Tab")
        stops.append(student.page.evaluate(FOCUSED))
    assert {"share", "files", "editor", "new", "commands", "problem", "run"} <= set(stops)
    assert student.code() == before


def test_tab_indents_after_typing_and_leaves_after_escape(student):
    student.follow(files={"a.pl": ""}, problem="a.pl")
    student.editor.focus()
    keyboard = student.page.keyboard
    keyboard.type("a :-\nb.\nc")
    keyboard.press("Tab")
    assert student.code() == "a :-\n    b.\n    c"
    keyboard.press("Escape")
    keyboard.press("Tab")
    assert student.page.evaluate(FOCUSED) == "new"


def test_arrows_move_among_the_commands(student):
    student.choose("Query")
    student.page.keyboard.press("ArrowLeft")
    expect(student.page.get_by_role("tab", name="Script", selected=True)).to_be_focused()


def test_every_control_has_a_name(student):
    for step in ("Query", "Compare", "Options", "Share", "New file"):
        (student.choose if step in ("Query", "Compare") else student.press)(step)
        for role in ("button", "textbox", "combobox", "checkbox", "tab", "separator"):
            nameless = student.page.get_by_role(role, name="", exact=True)
            assert nameless.count() == 0, (step, role)
        student.page.keyboard.press("Escape")


def test_prolog_and_python_are_coloured(student):
    def coloured(kind):
        return student.editor.locator(f".code-{kind}").all_text_contents()

    prolog = "año(Él, 0'%) :- /* a */ \\+ 'it''s'(_). % b"
    student.follow(files={"a.pl": prolog, "b.py": "def f(): return 1"}, problem="a.pl")
    assert (coloured("call"), coloured("variable")) == (["año"], ["Él", "_"])
    assert (coloured("keyword"), coloured("comment")) == ([":-", "\\+"], ["/* a */", "% b"])
    student.choose("b.py")
    assert coloured("keyword") == ["def", "return"]


def test_the_view_follows_the_theme_which_is_remembered(student):
    view = student.view.locator("div.pysearch")
    expect(view).to_have_css("background-color", LIGHT)
    student.press("Dark theme")
    expect(view).to_have_css("background-color", DARK)
    student.reload()
    expect(view).to_have_css("background-color", DARK)
    assert student.page.locator("body").evaluate(BACKGROUND) == DARK


def test_on_a_projector_the_result_has_most_of_the_screen(student):
    student.press("Larger text, for a projector")
    expect(student.page.locator("#run")).to_be_in_viewport(ratio=1)
    student.press("Give the result the whole window")
    box = student.result.locator("iframe").bounding_box()
    assert round(box["width"]) == 1280 and box["height"] > 580
    assert not student.page.evaluate(SPILLS)


def test_on_a_phone_nothing_spills_and_run_is_always_at_hand(browser, server):
    screen = {"viewport": {"width": 360, "height": 640}, "has_touch": True}
    with visiting(browser, server.url, **screen) as student:
        name = "a_very_long_name_" * 5 + ".pl"
        student.follow(files={name: "x" * 300}, problem=name, title="y" * 99, command="query")
        for pane in ("Code", "Result"):
            student.press(pane)
            expect(student.page.locator("#run")).to_be_in_viewport(ratio=1)
            assert student.editor.is_visible() == (pane == "Code")
            assert not student.page.evaluate(SPILLS)
