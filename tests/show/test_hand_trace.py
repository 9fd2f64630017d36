"""The hand trace, and the files that it is saved as."""

import csv
import shutil
import subprocess

import pytest
from markdown_it import MarkdownIt

from pysearch import Error, Problem, explore
from pysearch.solution import text
from tests.runs.test_recording import graph

AWKWARD = [r"\input{x} 100% $a_b^c$ #1 & ~", "a|b *c* [d](e) <i>`f`", 'ação "λ" 東京 --', "x" * 90]


def awkward():
    return Problem(
        "s", goals=["z"], successors=lambda s: AWKWARD if s == "s" else ["z"], name="a_&b"
    )


def test_it_has_the_closed_list_the_sums_the_parents_of_twins_and_the_answer():
    grid = explore("romania", "astar").table()
    assert list(grid.columns) == ["step", "current", "successors", "open", "closed"]
    _, current, successors, waiting, closed = grid.lines[5].cells
    assert (current, successors) == ("pitesti(317+100=417)", "bucharest(418+0=418)")
    assert "bucharest(418 from pitesti)" in waiting and "bucharest(450 from fagaras)" in waiting
    assert closed == "arad, sibiu, rimnicu_vilcea, fagaras, pitesti"
    assert (
        "Answer 1: [arad,sibiu,rimnicu_vilcea,pitesti,bucharest]; 4 moves, cost 418." in grid.notes
    )


def test_a_sum_shows_its_weight_and_only_a_real_closed_list_has_a_column():
    assert explore("romania", "astar", weight=2).table().lines[1].cells[1] == "arad(0+2·366=732)"
    assert "closed" not in explore(graph(1), "a_estrella").table().columns


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs pdflatex")
def test_the_latex_compiles_and_prints_a_users_text(tmp_path):
    explore("8_puzzle", "astar", start=(2, 8, 3, "h", 6, 4, 1, 7, 5)).save(tmp_path / "long.tex")
    explore(awkward(), "breadth_first").save(tmp_path / "awkward.tex")
    for name in "long.tex", "awkward.tex":
        tex = ["pdflatex", "-halt-on-error", "-no-shell-escape", name]
        log = subprocess.check_output(tex, cwd=tmp_path, stdin=subprocess.DEVNULL)
        assert b"Overfull" not in log and b"Missing character" not in log
    if shutil.which("pdftotext"):
        printed = subprocess.check_output(["pdftotext", "awkward.pdf", "-"], cwd=tmp_path)
        for words in b"input{x}", b"100%", b"[U+03BB]", b"--":
            assert words in printed


def test_markdown_shows_each_cell_as_it_is(page, tmp_path):
    explored = explore(awkward(), "breadth_first")
    explored.save(tmp_path / "t.md")
    source = (tmp_path / "t.md").read_text(encoding="utf-8")
    page.set_content(MarkdownIt().enable("table").render(source))
    cells = [cell for line in explored.table().lines for cell in line.cells]
    assert page.locator("td").all_text_contents() == cells
    assert text(AWKWARD[1]) in cells[7]


def test_a_csv_has_whole_cells_and_no_formulas_or_dates(tmp_path):
    def rows(*given):
        explore(*given).save(tmp_path / "t.csv")
        with open(tmp_path / "t.csv", encoding="utf-8-sig", newline="") as lines:
            return list(csv.reader(lines))

    class Formula:
        def __repr__(self):
            return "=1+1" + "0" * 600

    problem = Problem(Formula(), goals=[0], successors=lambda s: [0])
    assert rows(problem, "breadth_first")[2][1] == f"'{Formula()}"
    assert rows("jarras", "breadth_first")[3][1] == "'4-0"


def test_saving_never_replaces_the_problem_or_its_heuristic(tmp_path):
    files = {
        tmp_path / "roads.csv": "from,to,cost\na,b,1\n",
        tmp_path / "h.csv": "state,h\na,1\nb,0\n",
    }
    for file, content in files.items():
        file.write_text(content)
    roads, h = files
    explored = explore(roads, "astar", start="a", goal="b", heuristic=h, direction="one-way")
    for file, content in files.items():
        with pytest.raises(Error, match="would replace"):
            explored.save(file)
        assert file.read_text() == content
    with pytest.raises(Error, match=r"\.tex, \.md or \.csv"):
        explored.save(tmp_path / "t.pdf")


def test_the_page_saves_the_same_files(page, tmp_path):
    explored = explore(awkward(), "breadth_first")
    page.set_content(explored.html())
    page.get_by_role("button", name="Save trace").click()
    for name, suffix in ("LaTeX", ".tex"), ("Markdown", ".md"), ("CSV", ".csv"):
        page.get_by_role("button", name=name).click()
        with page.expect_download() as download:
            page.locator(f'.ex-download[download$="{suffix}"]').click()
        explored.save(file := tmp_path / f"t{suffix}")
        assert download.value.path().read_text("utf-8") == file.read_text("utf-8")
