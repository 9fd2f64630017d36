"""The worker process: pyswip runs `bridge/pipes.pl`, while a thread listens for orders to stop.

It is run as a script, with the folder that holds pyswip as its argument. Requests come on
descriptor 0 and orders on 1. Replies leave on 2, after anything that went wrong in starting.
"""

import ctypes
import os
import signal
import sys
import threading
from typing import Any

if sys.platform == "win32":
    import msvcrt

    # A crash ends the process, with no window that waits for a click.
    msvcrt.SetErrorMode(msvcrt.SEM_FAILCRITICALERRORS | msvcrt.SEM_NOGPFAULTERRORBOX)


def main() -> None:
    requests, orders, replies = (os.dup(standard) for standard in range(3))
    _silence(0, 1)
    try:
        sys.path.append(sys.argv[1])
        from pyswip import core

        if sys.platform != "win32":
            _handle_signals()
        threading.Thread(target=_watch, args=(core, orders), daemon=True).start()
        _serve(core, requests, replies)
    except BaseException as error:
        os.write(2, f"{type(error).__name__}: {error}\n".encode(errors="replace"))
    finally:
        os._exit(1)  # The exit handler of pyswip can corrupt the heap.


def _silence(*descriptors: int) -> None:
    """So that no user's program reads or writes a pipe."""
    nowhere = os.open(os.devnull, os.O_RDWR)
    for descriptor in descriptors:
        os.dup2(nowhere, descriptor)
    os.close(nowhere)


def _handle_signals() -> None:
    """Have SIGUSR2 wake a sleeping query and do nothing else, with no handler of Python's.

    Python's handlers run on the thread's alternate signal stack. SWI-Prolog sets a new one for each
    engine, and frees it with the engine while it is still set. A handler would then write over
    whatever has taken that memory. The C library's `signal` uses the ordinary stack.
    """
    libc = ctypes.CDLL(None)
    libc.signal(signal.SIGUSR2, libc.getpid)  # Any harmless C function will do.
    signal.siginterrupt(signal.SIGUSR2, True)
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _serve(core: Any, requests: int, replies: int) -> None:
    source = os.path.join(os.path.dirname(__file__), "bridge", "pipes.pl")
    path = core.PL_new_term_ref()
    core.PL_put_chars(path, core.PL_ATOM | core.REP_UTF8, -1, os.fsencode(source))
    _call(core, b"user", b"use_module", path, 1)

    streams = core.PL_new_term_refs(2)
    _open_stream(core, streams, requests, b"r")
    _open_stream(core, streams + 1, replies, b"w")
    if _call(core, b"pysearch_pipes", b"connect_pipes", streams, 2):
        _silence(2)
        _call(core, b"pysearch_pipes", b"serve", streams, 0)


def _open_stream(core: Any, term: int, descriptor: int, mode: bytes) -> None:
    library = core._lib
    if sys.platform == "win32":  # SWI-Prolog's C library may number descriptors in its own way.
        handle = ctypes.c_void_p(msvcrt.get_osfhandle(descriptor))
        descriptor = library.Swin_open_osfhandle(handle, 0)
    library.Sfdopen.restype = ctypes.c_void_p
    library.PL_unify_stream.argtypes = [core.term_t, ctypes.c_void_p]
    library.PL_unify_stream(term, library.Sfdopen(descriptor, mode))


def _watch(core: Any, orders: int) -> None:
    """Stop each request whose number arrives. The pipe closes when the parent is gone."""
    core.PL_thread_attach_engine(None)
    number = core.PL_new_term_ref()
    with open(orders, "rb") as lines:
        for line in lines:
            core.PL_put_integer(number, int(line))
            _call(core, b"pysearch_pipes", b"interrupt", number, 1)
            if sys.platform != "win32":  # Wake a query that is in sleep/1.
                signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGUSR2)
    os._exit(0)


def _call(core: Any, module: bytes, name: bytes, arguments: int, arity: int) -> bool:
    predicate = core.PL_predicate(name, arity, module)
    # PL_Q_NODEBUG would switch off the exception hook that `bridge/frames.pl` needs.
    query = core.PL_open_query(None, core.PL_Q_NORMAL, predicate, arguments)
    succeeded = bool(core.PL_next_solution(query))
    core.PL_close_query(query)
    return succeeded


if __name__ == "__main__":
    if sys.platform == "win32":
        threading.stack_size(16 * 2**20)  # The main thread's is too small to write a deep term.
        serving = threading.Thread(target=main)
        serving.start()
        serving.join()
    else:
        main()
