"""The page, and all that the runtimes say, in the reader's language."""

import json

import pytest
from playwright.sync_api import expect

from pysearch.messages import playground, prolog_files
from pysearch.messages.language import catalogue
from tests.playground.student import visiting


def said(code, message):
    """The translation. A test that could pass in English would show nothing."""
    text = catalogue(code).gettext(message.english)
    assert text != message.english
    return text


def switch(student, code):
    student.page.select_option("#language", code)


def language(student):
    return student.page.get_attribute("html", "lang")


@pytest.mark.parametrize(("locale", "code"), [("es-MX", "es"), ("pt-BR", "pt"), ("fr-FR", "en")])
def test_it_starts_in_the_browsers_language(browser, server, locale, code):
    with visiting(browser, server.url, locale=locale) as student:
        assert language(student) == code
        assert "{{" not in student.page.locator("body").inner_html()
        expect(student.view).to_contain_text("a_estrella")
        assert ("They agree" in student.view.inner_text()) == (code == "en")


def test_a_choice_is_remembered_unless_a_later_version_stored_it(browser, server):
    key = "pysearch:/course/playground/:language"
    with visiting(browser, server.url, locale="pt-BR") as student:
        switch(student, "es")
        student.reload()
        assert language(student) == "es"
        stored = student.page.evaluate("key => localStorage[key]", key)
        assert json.loads(stored) == {"version": 1, "language": "es"}
        student.page.evaluate(
            "([key, text]) => localStorage[key] = text", [key, stored.replace("1", "2")]
        )
        student.reload()
        assert language(student) == "pt"


def test_switching_rewords_the_page_and_the_first_view(browser, server):
    def words():
        return set(student.page.locator("body").aria_snapshot().splitlines())

    with visiting(browser, server.url) as student:
        student.follow(title="")
        english = words()
        switch(student, "es")
        expect(student.view).not_to_contain_text("They agree")
        expect(student.notices).to_contain_text(said("es", playground.FROM_A_LINK))
        expect(student.page.locator("#outdated")).to_be_hidden()
        sentences = [getattr(it, "english", None) for it in vars(playground).values()]
        unchanged = " ".join(english & words())
        left = [it for it in sentences if isinstance(it, str) and f'"{it}"' in unchanged]
        assert [it for it in left if catalogue("es").gettext(it) != it] == []
        switch(student, "en")
        expect(student.view).to_contain_text("They agree")


def test_switching_keeps_the_text_and_its_undo_even_with_no_storage(browser, server):
    with visiting(browser, server.url) as student:
        student.page.evaluate("() => { Storage.prototype.setItem = () => { throw Error() } }")
        student.start_from("family.pl")
        before = student.code()
        student.write("mine.")
        switch(student, "pt")
        editor = student.page.get_by_role("textbox", name=said("pt", playground.EDITOR))
        expect(editor).to_have_text("mine.")
        editor.press("ControlOrMeta+z")
        switch(student, "en")
        assert student.code() == before


def test_templates_and_the_runtimes_follow_the_switch(browser, server):
    with visiting(browser, server.url, runtimes=True) as student:
        switch(student, "es")
        student.page.click("#new")
        student.page.get_by_role("button", name="my_problem.py").click()
        comment = said("es", playground.COMMENT_PROBLEM)
        expect(student.page.locator(".cm-line").first).to_have_text(f"# {comment}")

        ends = {"a.pl": {"goal": "2", "is_goal": "State = 2"}}
        files = {"a.pl": "start(1).\nmove(1, 2).\n"}
        student.follow(files=files, problem="a.pl", command="check", options=ends)
        for code in ("es", "pt"):
            switch(student, code)
            student.page.click("#run")
            message = student.wait().locator(".problem pre").inner_text()
            assert message.endswith(said(code, prolog_files.TWO_GOALS).rpartition("--is-goal")[2])
            assert said(code, playground.GOAL) in message

        student.follow(
            command="query", query="between(1, inf, X)", options={"query": {"n": "1200"}}
        )
        student.page.click("#run")
        student.wait()
        plural = catalogue("pt").ngettext(*playground.DONE_WITH_ANSWERS.english, 1200)
        assert student.page.text_content("#announcer") == plural.replace("{n:,}", "1\xa0200")
