"""Links: what they carry, and what is done with one that is bad."""

import random

import pytest
from playwright.sync_api import expect

from tests.playground.student import fragment, visiting

# A link of version 1. Never change this: teachers have handed such links out.
VERSION_1 = (
    "#v1=H4sIAAAAAAACA32QTU7EMAyFrxJ51aJQVMQCKiQWIHbMGolBKNO6TFB-iuNWjKoehiNwAiTmYjiwQGxm95z3_MX2DB"
    "NSsjFAU2tgyw6hgZuY1IshMgk0JDaMHgOL8fV5Pe7fA4s_mBTT1Trc2tCpOHIl0d46TNA8zBCMzyCz_7CuGpx4jG-ZIDTi"
    "oi6rdXiOxhVnWfk4YbHS6q5UzbFaqUt1IYWySfSROpUELI8a2ui9CV2mRDehQAeKG4f-_08JDbVbefOxQwonG0LT8fapt5"
    "T4t6nFbiQ8EImUhxX1OiLtfoIyYq3VfZkXtWEYc2CHKZdMKLDeuIQa4sByTznD_DeU6LytdJzDsizfI_eJ_nYBAAA"
)
MARKUP = "<img src=x onerror=\"document.title='scripted'\">"
CUT, LATER, WRONG = "cut short or damaged", "later version", "not an exercise"


@pytest.fixture(scope="module")
def student(browser, server):
    with visiting(browser, server.url) as student:
        yield student


def test_a_link_of_version_1_opens(student):
    page = student.arrive(VERSION_1).page
    assert page.locator("#statement").inner_text() == "Dos jarras\n\n¿Cuántos pasos?\nFind out."
    assert student.code() == "start(1).\ngoal(4).\nmove(N, M) :- N < 9, M is N * 2.\n"
    assert page.locator("#commands [aria-selected=true]").text_content() == "Solve"
    assert page.input_value("#search") == "modern/breadth_first"
    assert page.locator("#chips code").all_text_contents() == ["8"]
    assert (page.input_value("#query"), page.input_value("#input")) == ("move(1, X).", "yes.")


def test_a_shared_link_gives_another_browser_the_same_exercise(browser, server):
    with visiting(browser, server.url) as teacher:
        teacher.start_from("roads.csv")
        teacher.start_from("my_search.py")
        teacher.write("# ação 🙂\n")
        teacher.press("Share")
        teacher.page.get_by_label("Title").fill("Semana 3")
        teacher.page.get_by_label("Statement").fill("Line one.\nLine two.")
        link, sent = teacher.link(), teacher.download("Save the exercise as a file")
    with visiting(browser, link) as student:
        assert student.code() == "# ação 🙂\n"
        student.press("Share")
        assert student.download("Save the exercise as a file") == sent
    assert sent[0] == "Semana 3.json"


@pytest.mark.parametrize(
    ("link", "message"),
    [
        (VERSION_1[:2], CUT),
        (VERSION_1[:4], CUT),
        (VERSION_1[:200], CUT),
        (VERSION_1[:-2], CUT),
        (VERSION_1.replace("NSsj", "NSsk"), CUT),
        (VERSION_1.replace("#v1", "#v2"), LATER),
        (fragment(version=2), LATER),
        (fragment(command="constructor"), WRONG),
        (fragment(title=["a"]), WRONG),
        (fragment(files={"../a.pl": ""}), WRONG),
        (fragment(options={"solve": {"n": 3}}), WRONG),
        (fragment(files={f"{n}.pl": "" for n in range(201)}), "more than 200 files"),
        (fragment(statement="a" * 2**22), "too large for a link"),
        (fragment(problem="classic/future"), "names classic/future, which this site does not have"),
    ],
    ids=lambda value: value[:12],
)
def test_a_bad_link_is_explained(student, link, message):
    student.follow()
    student.page.evaluate("link => location.hash = link", link)
    expect(student.notices.get_by_role("alert")).to_contain_text(message)


def test_a_link_outlasts_what_mail_programs_do_to_it(student):
    assert student.arrive(VERSION_1.replace("=", "%3D") + ").").files() == ["añil.pl"]


def test_an_exercise_too_large_for_a_link_is_offered_as_a_file(student):
    student.follow(files={"a.pl": ""}, problem="a.pl")
    student.write(random.Random(0).randbytes(50_000).hex("\n", 40))
    student.press("Share")
    expect(student.page.locator("dialog")).to_contain_text("holds 64,000 characters")
    expect(student.page.get_by_role("button", name="Copy the link")).to_be_disabled()
    assert len(student.download("Save the exercise as a file")[1]) > 100_000


def test_every_text_of_a_link_stays_text(student):
    name = MARKUP + ".pl"
    texts = dict.fromkeys(("title", "statement", "query", "input", "procedure"), MARKUP)
    options = {name: {"start": MARKUP}}
    student.arrive(fragment(files={name: MARKUP}, problem=name, options=options, **texts))
    assert (student.files(), student.code()) == ([name], MARKUP)
    assert student.work()[0] == MARKUP
    student.press("Delete")
    assert student.page.locator("img[src=x]").count() == 0
    assert student.page.title() == MARKUP
