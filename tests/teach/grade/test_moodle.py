import sys
import zipfile

import pytest

import pysearch
from pysearch.teach.grade.grades import Grade
from pysearch.teach.grade.notebooks import programs_in
from pysearch.teach.grade.worksheet import Worksheet
from tests.checks.verify.ports import ANCHURA, ANCHURA_PL
from tests.cli.running import pysearch as run
from tests.teach.grade.classes import STACK, graded, notebook, rows, statuses, write, zipped

WORKSHEET = """\ufeffIdentificador,"Nombre completo","Número de ID",Estado,Calificación,\
"Calificación máxima","La calificación puede ser cambiada","Última modificación (entrega)",\
"Última modificación (calificación)","Comentarios de retroalimentación"
"Participante 11","Ana Pérez",7,Enviado,,"20,00",Sí,"lunes, 4 de enero de 2027, 10:02",-,
"Participante 12","João Lima",7,Enviado,,"20,00",Sí,"lunes, 4 de enero de 2027, 10:03",-,
"Participante 13","Eva Sanz",7,"Sin entrega",,"20,00",Sí,-,-,"a
b"
"""


def class_zip(folder, files):
    (folder / "class.zip").write_bytes(zipped(files))
    return folder / "class.zip"


@pytest.mark.parametrize("joint", ["/", "_/", "_"], ids=["since 4.1", "before 4.1", "flat"])
@pytest.mark.parametrize("wrapper", ["", "Tarea 1/"])
def test_each_layout_gives_one_row_for_each_student(joint, wrapper, tmp_path):
    def named(student, file, plugin="file"):
        return f"{wrapper}{student}_assignsubmission_{plugin}{joint}{file}"

    files = {
        named(
            "Ana Pérez_11", "mi_port.py"
        ): "import la_cola\ndef solve(p): return la_cola.search(p)",
        named("Ana Pérez_11", "la_cola.py"): ANCHURA.replace("def solve", "def search"),
        named("Ana Pérez_11", "onlinetext.html", "onlinetext"): "<p>Hola</p>",
        named("Ana Pérez_12", "p1.zip"): zipped({"p1/a.py": STACK, "__MACOSX/p1/._a.py": "\0"}),
        named("Eva_13", "onlinetext.html", "onlinetext"): "<p>Perdón</p>",
        "__MACOSX/._x.py": "\0",
    }
    source = class_zip(tmp_path, files)
    zipfile.ZipFile(source).extractall(tmp_path / "unzipped")
    for given in (source, tmp_path / "unzipped"):
        grades = pysearch.grade("anchura", given, examples=8, timeout=60)
        assert [(g.name, g.id, g.status, g.file) for g in grades] == [
            ("Ana Pérez", "11", "pass", named("Ana Pérez_11", "mi_port.py")),
            ("Ana Pérez", "12", "differs", named("Ana Pérez_12", "p1.zip/p1/a.py")),
            ("Eva", "13", "missing", ""),
        ]
        assert "online text" in grades.grades[2].detail


@pytest.mark.parametrize("encoding", ["utf-8", "cp850"])
def test_names_that_a_zip_does_not_call_utf_8(encoding, tmp_path):
    name = "João Muñoz".encode(encoding)
    content = zipped({f"{'X' * len(name)}_1_assignsubmission_file/a.py": ANCHURA})
    (tmp_path / "c.zip").write_bytes(content.replace(b"X" * len(name), name))
    assert statuses(graded(tmp_path / "c.zip")) == {"João Muñoz": "pass"}


def test_a_bad_archive_costs_only_its_own_row(tmp_path):
    nested = ANCHURA
    for name in ("a.py", "1.zip", "2.zip", "3.zip"):
        nested = zipped({name: nested})
    archives = {
        "leads out": zipped({"a.py": ANCHURA, "../../out.py": ""}),
        "leads out of": zipped({"a.py": ANCHURA, str(tmp_path / "out.py"): ""}),
        "leads out of the": zipped({"..\\out.py": ""}),
        "larger than 50 MB": zipped({"a.py": ANCHURA, "zeros": bytes(51 * 2**20)}),
        "more than 2,000 files": zipped({f"{n}.py": "" for n in range(2001)}),
        "more than 3 zips": nested,
        "cannot be unpacked": zipped({"a.py": ANCHURA})[:-30],
        "unusual compression": zipped({"a.py": ANCHURA}, zipfile.ZIP_BZIP2),
        "a.py cannot be unpacked": zipped({"a" * 300 + ".py": ANCHURA}),
    }
    files = {
        f"{why}_{n}_assignsubmission_file/p.zip": content
        for n, (why, content) in enumerate(archives.items())
    }
    files["the path_20_assignsubmission_file/../out.py"] = ""
    files["Ana_21_assignsubmission_file/a.py"] = ANCHURA
    grades = graded(class_zip(tmp_path, files))
    assert grades.pop("Ana").passed and len(grades) == len(archives) + 1
    for why, grade in grades.items():
        assert (grade.status, grade.mark) == ("refused", None) and why in grade.detail
    assert [file.name for file in tmp_path.iterdir()] == ["class.zip"]


def test_notebooks(tmp_path):
    files = {
        "python.ipynb": notebook(
            "%load_ext pysearch\n!pip install x\nimport absent\nimport pysearch",
            "def solve(problem): pass",
            "def broken(:",
            ANCHURA,
            "best = pysearch.solve('viaje', 'anchura')\nwhile True: input()",
        ),
        "prolog.ipynb": notebook(
            "%load_ext pysearch",
            "%%prolog\nanchura([wrong]).",
            f"%%prolog -n 3\n{ANCHURA_PL}\n% Try it.\n?- repeat,\n   fail.",
        ),
        "written.ipynb": notebook(f"%%writefile mine.py\n{ANCHURA}", "%%writefile ../x.py\n1"),
        "damaged.ipynb": "{",
    }
    grades = graded(write(tmp_path, files))
    assert grades.pop("damaged.ipynb").note == "damaged.ipynb cannot be read as a notebook."
    assert [(g.file, g.status) for g in grades.values()] == [(name, "pass") for name in grades]
    assert "Cell 4 of python.ipynb was left out" in grades["python.ipynb"].note


def test_prolog_cells_are_split_where_prolog_splits_them():
    kept = "a('x. ?- y', 0'., 1.5). \nb(X) :- X =.. [f|_], /* ?- c. */ true."
    programs, _ = programs_in("n", notebook(f"%%prolog\n{kept} ?- a('. '). ").encode())
    assert programs["n.pl"].split() == kept.split()


def test_from_moodle_and_back(tmp_path):
    files = {
        "Ana Pérez_11_assignsubmission_file/a.py": ANCHURA,
        "João Lima_12_assignsubmission_file/a.py": STACK,
        "Grupo 3_13_assignsubmission_file/a.py": ANCHURA,
    }
    class_zip(write(tmp_path, {"w.csv": WORKSHEET}), files)
    command = "grade anchura class.zip --csv g.csv --worksheet w.csv --marks valid=2.5,tests=10"
    command += "" if sys.platform == "linux" else " --unconfined"
    done = run(*command.split(), "--examples", 8, "--timeout", 60, cwd=tmp_path)
    assert done.returncode == 1 and "Not in the worksheet, by name and id: Grupo 3" in done.stdout
    assert [(row["name"], row["id"], row["mark"]) for row in rows(tmp_path / "g.csv")] == [
        ("Ana Pérez", "11", "10"),
        ("Grupo 3", "13", "10"),
        ("João Lima", "12", "2.5"),
    ]
    assert (tmp_path / "w.csv").read_text("utf-8") == WORKSHEET
    expected = rows(tmp_path / "w.csv")
    expected[0]["Calificación"], expected[1]["Calificación"] = "20,00", "5,00"
    assert rows(tmp_path / "g_worksheet.csv") == expected
    with zipfile.ZipFile(tmp_path / "g_feedback.zip") as feedback:
        assert feedback.namelist() == [
            "Ana Pérez_11_assignsubmission_file_/feedback.txt",
            "João Lima_12_assignsubmission_file_/feedback.txt",
            "João Lima_12_assignsubmission_file_/feedback.html",
            "João Lima_12_assignsubmission_file_/feedback.counterexample.pl",
        ]
        assert "Mark: 2.5 out of 10" in feedback.read(feedback.namelist()[1]).decode()


@pytest.mark.parametrize(
    ("text", "filled"),
    [
        ("Participant 11,Ana Pérez,Done,,100.00,Yes,-", "Done,75.00,100.00,Yes"),
        ('Teilnehmer/in11;Ana Perez;Ja;;"10,00";Ja;-', "Ja;7,50;10,00;Ja"),
        ("Participante 11\tAna Pérez\t\t5\tSim\t\t10\tSim\t-", "\t5\tSim\t7.50\t10\t"),
        ("Participant 11,Ana Pérez,Done,9.00,10.00,Yes,-", "Done,9.00,10.00,Yes"),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_the_worksheet_keeps_its_delimiter_decimal_mark_and_grades(
    text, filled, encoding, tmp_path
):
    delimiter = next(mark for mark in "\t;," if mark in text)
    (tmp_path / "w.csv").write_text(f"{delimiter.join('abcdefghi')}\r\n{text}\r\n", encoding)
    grade = Grade("Ana Pérez", "", "differs", "", id="11", mark=7.5)
    copy, notes = Worksheet(tmp_path / "w.csv").filled([grade])
    assert filled in copy and bool(notes) == ("9.00" in text)


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("w.csv", "name,grade\nAna,3\n", "not Moodle's grading worksheet"),
        ("w.csv", WORKSHEET.replace('"20,00"', '"No apto\nApto"'), "not with a scale"),
        ("w.csv", WORKSHEET.replace("Participante 1", "Participante 9"), "same assignment"),
        ("g.csv", WORKSHEET, "would write over"),
        ("g_worksheet.csv", WORKSHEET, "would write over"),
    ],
)
def test_a_worksheet_that_will_not_do_is_refused_first(name, text, words, tmp_path):
    write(tmp_path, {name: text})
    source = class_zip(tmp_path, {"Ana Pérez_11_assignsubmission_file/a.py": ANCHURA})
    with pytest.raises(pysearch.Error, match=words):
        graded(source, tmp_path / "g.csv", worksheet=tmp_path / name)
    assert len([*tmp_path.iterdir()]) == 2 and (tmp_path / name).read_text("utf-8") == text
