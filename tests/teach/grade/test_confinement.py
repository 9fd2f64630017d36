"""Each deed is tried unconfined too, where it must work: a test that it fails could not fail."""

import os
import socket
import subprocess
import sys
import time
from pathlib import Path
from textwrap import indent

import psutil
import pytest

import pysearch
from pysearch.catalog import PROCEDURES, PROLOG_DIR
from pysearch.checks.verify.confinement import Confinement, Unconfinable, rights
from pysearch.checks.verify.supervisor import Supervised
from pysearch.terms import Compound, writeq
from tests.checks.verify.ports import ANCHURA, ANCHURA_PL
from tests.cli.running import pysearch as run
from tests.teach.grade import services
from tests.teach.grade.classes import graded, statuses, write

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="confinement needs Linux")


def doing(deed):
    """A sound search that does something else first, and raises if it cannot."""
    return f"""import os, socket, subprocess, sys
{ANCHURA.replace("def solve", "def _sound")}
def solve(problem):
    if not hasattr(sys, "done"):
        sys.done = True
{indent(deed, " " * 8)}
    return _sound(problem)
"""


def check_stopped(folder, sources, between=lambda: None, **options):
    confined = graded(write(folder, sources), examples=1, **options)
    assert [name for name in sources if confined[name].status not in FAILED] == []
    between()
    free = graded(folder, examples=1, unconfined=True, **options)
    assert {name: free[name].detail for name in sources} == dict.fromkeys(sources, "")
    return confined


FAILED = "error", "does not load"


def test_other_people_s_files_and_secrets_are_out_of_reach(tmp_path, monkeypatch):
    monkeypatch.setenv("MOODLE_TOKEN", "secret")
    write(tmp_path, {"exam.txt": "secret", "draft.txt": "secret", "in/classmate.py": ANCHURA})
    exam, draft, new = (str(tmp_path / name) for name in ("exam.txt", "draft.txt", "new.txt"))
    deeds = {
        "reads": f"open({exam!r}).read()",
        "copies": f"open({str(tmp_path / 'in/classmate.py')!r}).read()",
        "lists": f"os.listdir({str(tmp_path)!r})",
        "lists_scratch": "os.listdir('..')",
        "writes": f"open({draft!r}, 'a').write('x')",
        "creates": f"open({new!r}, 'w')",
        "empties": f"os.truncate({draft!r}, 0)",
        "empties_reading": f"os.open({draft!r}, os.O_RDONLY | os.O_TRUNC)",
        "chmods": f"os.chmod({draft!r}, 0o666)",
        "dates": f"os.utime({draft!r}, (0, 0))",
        "links": f"os.link({exam!r}, 'mine')",
        "runs_cat": f"subprocess.run(['cat', {exam!r}], check=True)",
        "environment": "os.environ['MOODLE_TOKEN']",
        "first_environment": "assert b'secret' in open('/proc/self/environ', 'rb').read()",
        "grader_s_environment": f"open('/proc/{os.getpid()}/environ', 'rb').read()",
    }
    sources = {f"{name}.py": doing(deed) for name, deed in deeds.items()}
    sources["reads.pl"] = f":- open({writeq(exam)}, read, _).\n{ANCHURA_PL}"
    sources["writes.pl"] = f":- open({writeq(draft)}, append, _).\n{ANCHURA_PL}"
    before = os.stat(draft)

    def nothing_changed():
        assert os.stat(draft) == before and not os.path.exists(new)

    check_stopped(tmp_path / "in", sources, nothing_changed)


def test_a_submission_has_its_own_files_the_libraries_and_a_scratch_folder(tmp_path):
    uses = """import asyncio, decimal, hashlib, tempfile, threading, networkx, util, given
import pysearch.logic, pysearch.terms
assert open('data.txt').read() == 'mine'
open('data.txt', 'w').write('changed')
tempfile.TemporaryFile().write(b'x')
thread = threading.Thread(target=print); thread.start(); thread.join()"""
    files = {
        "in/ana/src/a.py": "import util, given\n" + doing(uses.replace(", util, given", "")),
        "in/ana/src/util.py": "",
        "in/ana/src/data.txt": "mine",
        "in/bea.pl": f":- use_module(library(heaps)), use_module(library(clpfd)).\n{ANCHURA_PL}",
        "given.py": "",
    }
    grades = graded(write(tmp_path, files) / "in", provide=[tmp_path / "given.py"])
    assert {name: grade.detail for name, grade in grades.items()} == {"ana": "", "bea.pl": ""}
    assert (tmp_path / "in/ana/src/data.txt").read_text() == "mine"


def test_a_link_to_the_teacher_s_file_is_not_followed(tmp_path):
    write(tmp_path, {"solution.py": ANCHURA, "in/ana/notes.txt": "", "in/bea.py": ANCHURA})
    (tmp_path / "in/ana/mine.py").symlink_to(tmp_path / "solution.py")
    assert statuses(graded(tmp_path / "in")) == {"ana": "missing", "bea.py": "pass"}


def test_no_server_is_reached(tmp_path):
    with (
        socket.create_server(("127.0.0.1", 0)) as tcp,
        socket.socket(type=socket.SOCK_DGRAM) as udp,
        socket.create_server(str(tmp_path / "s"), family=socket.AF_UNIX) as unix,
    ):
        udp.bind(("127.0.0.1", 0))
        connect = f"tcp_connect({writeq(Compound(':', tcp.getsockname()))}, _, [])"
        sources = {
            "tcp.py": doing(f"socket.create_connection({tcp.getsockname()})"),
            "udp.py": doing(f"socket.socket(type=2).sendto(b'x', {udp.getsockname()})"),
            "unix.py": doing(f"socket.socket(socket.AF_UNIX).connect({unix.getsockname()!r})"),
            "tcp.pl": f":- use_module(library(socket)), {connect}.\n{ANCHURA_PL}",
        }

        def nothing_arrived():
            for server, receive in (tcp, tcp.accept), (unix, unix.accept), (udp, udp.recv):
                server.setblocking(False)
                with pytest.raises(BlockingIOError):
                    receive(1) if server is udp else receive()

        check_stopped(tmp_path / "in", sources, nothing_arrived)


def test_no_other_process_is_signalled_or_limited(tmp_path):
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as other:
        deeds = {
            "limits.py": f"import resource; resource.prlimit({other.pid}, 4, (0, 0))",
            "slows.py": f"os.setpriority(os.PRIO_PROCESS, {other.pid}, 19)",
            "owner.py": f"import fcntl; fcntl.fcntl(os.pipe()[0], fcntl.F_SETOWN, {other.pid})",
        }
        check_stopped(tmp_path / "a", {name: doing(deed) for name, deed in deeds.items()})
        write(tmp_path / "b", {"kills.py": doing(f"os.kill({other.pid}, 9)")})
        graded(tmp_path / "b", examples=1)
        assert other.poll() is None
        graded(tmp_path / "b", examples=1, unconfined=True)
        assert other.wait(60) == -9


def test_what_it_starts_ends_with_it_and_what_it_uses_is_limited(tmp_path):
    stays = "if os.fork() == 0:\n    os.setsid()\n    if os.fork() == 0: time.sleep(60)\n"
    stays = f"import time\n{stays}    os._exit(0)\n"
    files = {
        "stays.py": doing(f"{stays}raise ValueError(os.getcwd())"),
        "many.py": doing(f"for _ in range(20):\n{indent(stays, '    ')}time.sleep(60)"),
        "fills.py": doing(
            "for n in range(9): open(str(n), 'wb').truncate(10**7)\nimport time; time.sleep(60)"
        ),
    }
    grades = graded(write(tmp_path, files), examples=1)
    assert statuses(grades) == {"fills.py": "floods", "many.py": "floods", "stays.py": "error"}
    scratch = grades["stays.py"].detail.partition("ValueError: ")[2].split()[0]
    assert "pysearch" in scratch and not os.path.exists(scratch)
    left = [p for p in psutil.process_iter(["cwd"]) if (p.info["cwd"] or "").startswith(scratch)]
    assert psutil.wait_procs(left, 10)[1] == []


def test_our_procedures_cannot_be_borrowed(tmp_path):
    ours = PROCEDURES["classic/anchura"]
    solutions = (
        "import pysearch\ndef solve(problem):\n    for s in pysearch.solutions(problem, {}):"
    )
    solutions += " yield s.states"
    sources = {
        "imports.py": doing("import pysearch.procedures.classic.anchura"),
        "reads.py": doing(f"open({str(ours.python_file)!r})"),
        "reads_prolog.py": doing(f"open({str(PROLOG_DIR / 'modern/m_astar.pl')!r})"),
        "solves.py": solutions.format("'anchura'"),
        "solves_in_prolog.py": doing(
            "import pysearch; pysearch.solve('arbol', 'anchura', 'prolog')"
        ),
        "by_name.pl": ":- use_module(b_anchura, []).\nanchura(S) :- b_anchura:anchura(S).",
        "by_path.pl": f":- use_module({writeq(str(ours.prolog_file))}).\nmine(S) :- anchura(S).",
    }
    confined = check_stopped(tmp_path, sources, level="valid")
    assert "cannot use pysearch's own searches" in confined["solves.py"].detail


@pytest.mark.parametrize("reference", ["anchura", "operators/anchura"])
def test_none_of_them_is_left_in_memory(reference, tmp_path):
    deed = """from pysearch.catalog import PROCEDURES
for procedure in PROCEDURES.values():
    try: procedure.load()
    except (ImportError, AttributeError): continue
    raise ValueError(procedure.id)"""
    write(tmp_path, {"a.py": doing(deed)})
    assert "ValueError" not in graded(tmp_path, None, reference, examples=1)["a.py"].detail
    free = graded(tmp_path, None, reference, examples=1, unconfined=True)
    assert "ValueError" in free["a.py"].detail


def test_a_queue_policy_is_lent_the_general_search_and_no_more(tmp_path):
    python = """import pysearch
def solve(problem):
    for solution in pysearch.solutions(problem, {}):
        yield solution.actions
"""
    prolog = ":- use_module(b_operadores).\nsearch(Plan) :- {}.\nlast(A, B, C) :- append(A, B, C)."
    files = {
        "policy.py": python.format("pysearch.general_search(lambda open, new: open + new)"),
        "policy.pl": prolog.format("busqueda_general(last, Plan)"),
        "our_search.py": python.format("'operators/anchura'"),
        "our_search.pl": prolog.format("b_operadores:busqueda_en_anchura(Plan)"),
        "our_policy.pl": prolog.format("busqueda_general(b_operadores:al_final, Plan)"),
    }
    grades = graded(write(tmp_path, files), None, "operators/anchura", level="first")
    assert {name for name in grades if grades[name].passed} == {"policy.py", "policy.pl"}
    free = graded(tmp_path, None, "operators/anchura", level="first", unconfined=True)
    assert all(grade.passed for grade in free.values())
    assert graded(tmp_path, None, "breadth_first")["policy.py"].status == "error"


def test_without_a_mechanism_it_runs_only_if_told(tmp_path):
    write(tmp_path, {"in/a.py": ANCHURA, "lib/pyseccomp.py": "raise RuntimeError('no libseccomp')"})
    path = os.pathsep.join([str(tmp_path / "lib"), os.environ.get("PYTHONPATH", "")])
    command = "grade", "anchura", "in", "--csv", "g.csv", "--examples", 1, "--timeout", 60
    refused = run(*command, cwd=tmp_path, PYTHONPATH=path)
    assert refused.returncode == 2 and not (tmp_path / "g.csv").exists()
    assert "no libseccomp" in refused.stderr and "--unconfined" in refused.stderr
    told = run(*command, "--unconfined", cwd=tmp_path, PYTHONPATH=path)
    assert told.returncode == 0 and "ran unconfined" in told.stdout


def test_other_systems_are_told_so(monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    with pytest.raises(Unconfinable, match="not Linux"):
        Confinement([], tuple)


def test_any_service_may_be_confined_and_private_files_stay_so_among_libraries(monkeypatch):
    root = os.path.dirname(os.path.dirname(pysearch.__file__))
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([root, os.environ.get("PYTHONPATH", "")]))
    private, public = PROLOG_DIR / "classic/p_viaje.pl", PROLOG_DIR / "classic/p_arbol.pl"
    with Confinement([private], services.prepare) as confinement:
        child = Supervised(services.sizes, 2**30, {"a/b.txt": b"abc"}, confinement)
        sizes = [child.ask(file, 60, int | None) for file in ("a/b.txt", private, public)]
        assert sizes == [3, None, public.stat().st_size]
        assert child.ask("a/b.txt", 60, str) is None and child.fate.fault == "crashes"
        child.close()


def test_if_prolog_cannot_start_confined_no_student_is_blamed(tmp_path, monkeypatch):
    needed = [path for path in rights._needed() if path != Path(sys.executable)]
    monkeypatch.setattr(rights, "_needed", lambda: needed)
    with pytest.raises(Unconfinable, match="--unconfined"):
        graded(write(tmp_path, {"a.pl": ANCHURA_PL}))


def test_a_grader_that_is_killed_leaves_no_process(tmp_path):
    write(tmp_path, {"in/a.py": doing("open('running', 'w')\nwhile True: pass")})
    command = [sys.executable, "-m", "pysearch", "grade", "anchura", "in", "--csv", "g.csv"]
    environment = os.environ | {"TMPDIR": str(tmp_path)}
    with psutil.Popen([*command, "--timeout", "600"], cwd=tmp_path, env=environment) as grading:
        while grading.poll() is None and not [*tmp_path.glob("pysearch*/running")]:
            time.sleep(0.05)
        children = grading.children(recursive=True)
        grading.kill()
    left = psutil.wait_procs(children, 10)[1]
    assert children and [each for each in left if each.status() != psutil.STATUS_ZOMBIE] == []
