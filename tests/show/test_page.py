import pytest

from pysearch.show.page import document, fragment

LIGHT, DARK = "rgb(255, 255, 255)", "rgb(17, 19, 23)"


@pytest.fixture
def counter(tmp_path):
    script = tmp_path / "count.js"
    script.write_text('const count = root.querySelector("p"); count.textContent += "+";')
    return fragment("<p></p>", scripts=[script])


def test_each_of_several_equal_outputs_is_started_once(page, counter):
    page.set_content(document("t", counter * 3))
    assert page.locator("p").all_inner_texts() == ["+"] * 3


def test_a_script_that_runs_away_from_its_output_still_finds_it(page, counter):
    page.evaluate("html => { document.body.innerHTML = html }", counter)
    assert page.inner_text("p") == ""
    page.add_script_tag(content=page.text_content("script"))
    assert page.inner_text("p") == "+"


@pytest.mark.parametrize(
    ("browser_theme", "attribute", "background"),
    [
        ("light", "", LIGHT),
        ("dark", "", DARK),
        ("dark", 'data-jp-theme-light="true"', LIGHT),
        ("light", 'data-jp-theme-light="false"', DARK),
    ],
)
def test_the_notebooks_theme_comes_before_the_browsers(page, browser_theme, attribute, background):
    page.emulate_media(color_scheme=browser_theme)
    page.set_content(f"<body {attribute}>{fragment('x')}</body>")
    style = "root => getComputedStyle(root).backgroundColor"
    assert page.eval_on_selector(".pysearch", style) == background


def test_a_title_stays_text(page):
    page.set_content(document("</title><b>ação", fragment("")))
    assert page.title() == "</title><b>ação"
