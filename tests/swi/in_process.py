"""A second transport, shaped as WebAssembly needs: no process, thread or pipe.

SWI-Prolog runs inside this Python, which calls it, is called back, and calls it again from there.
Run as a script, it prints the results of some queries. It keeps no time or memory limit.
"""

import os
import sys
import tempfile
import threading
from importlib import import_module
from pathlib import Path

PROLOG_HALF = """
    pysearch_serve:await_reply(_, Reply) :-
        user:python_reply(Text),
        ( Text == none -> throw(pysearch(stopped)) ; term_to_atom(Reply, Text) ).
"""


class InProcess:
    alive = True

    def __init__(self, memory):
        self._lines = tempfile.NamedTemporaryFile()  # noqa: SIM115
        self._requests = []  # The listener of each, and what it has raised.
        pyswip.registerForeign(self._reply, name="python_reply", arity=1)
        serve = Path(pysearch.swi.__file__).parent / "bridge" / "serve.pl"
        self._call(f"use_module({canonical(str(serve))}, [])")
        self._call(f"open_string({canonical(PROLOG_HALF)}, In), load_files(half, [stream(In)])")
        out = canonical(self._lines.name)
        self._call(f"open({out}, write, Out), pysearch_serve:start(Out, {memory})")

    def run(self, number, request, listener, timeout):
        raised = []
        self._requests.append((listener, raised))
        self._call(f"pysearch_serve:handle({request}, [])")
        self._deliver()
        self._requests.pop()
        if raised:
            self._call(f"pysearch_serve:close_query({number})")
            raise raised[0]

    def close(self):
        self.alive = False

    def _reply(self, text):
        text.unify(pyswip.Atom(f"({reply})" if (reply := self._deliver()) else "none"))
        return True

    def _deliver(self):
        (listener, raised), reply = self._requests[-1], None
        for line in self._lines.read().splitlines():
            try:
                reply = None if raised else listener(*line.split(b" ", 1))
            except BaseException as error:
                raised.append(error)
        return reply

    def _call(self, goal):
        term = pyswip.core.PL_new_term_ref()
        assert pyswip.core.PL_chars_to_term(goal, term) and pyswip.core.PL_call(term, None)


if __name__ == "__main__":
    pyswip = import_module("pyswip")
    for missing in "subprocess", "select", "psutil":
        sys.modules[missing] = None
    del threading.Thread, os.register_at_fork, os.pipe

    import pysearch.swi
    from pysearch.errors import PrologError
    from pysearch.terms import canonical

    pl = pysearch.swi.Prolog(transport=InProcess)
    pl.consult_text("p(1).\np(2).\nbad(X) :- X is foo + 1.\n:- writeln(loaded).", name="rules")
    pl.register("fact", lambda n: n * pl.once("fact(N, F)", N=n - 1)["F"] if n else 1)
    pl.register("broken", lambda: 1 / 0)
    print(pl.all("p(X)"), [row["F"] for row in pl.query("p(_X), _N is _X + 2, fact(_N, F)")])
    for goal in "bad(_)", "catch(broken(_), _, true)":
        try:
            pl.once(goal)
        except (PrologError, ZeroDivisionError) as error:
            print(type(error).__name__)
    print(pl.once("p(X)"), flush=True)
    os._exit(0)
