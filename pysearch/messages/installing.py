"""Finding SWI-Prolog, installing it, and copying the lessons."""

from pysearch.messages import Message, Plural

# What is wrong
NOT_FOUND = Message("SWI-Prolog was not found.")
NOT_A_PROGRAM = Message("PYSEARCH_SWIPL is {name}, which is not a program.")
DOES_NOT_RUN = Message("{program} does not run: {error}")
NOT_SWI_PROLOG = Message("{program} does not answer as SWI-Prolog does.")
TOO_OLD = Message("{program} is SWI-Prolog {version}, and pysearch needs {oldest} or later.")
NO_LIBRARY = Message("{program} has no shared library, which pysearch needs.")
NO_PYSWIP = Message("pyswip is not installed. To get it, run: {python} -m pip install pyswip")
CANNOT_INSTALL = Message("pysearch cannot install SWI-Prolog here.")
NOT_INSTALLED = Message(
    "SWI-Prolog could not be installed: {error}\nCheck your connection, and try again."
)

# What to do
CHANGE_THE_VARIABLE = Message(
    "Set PYSEARCH_SWIPL to another swipl, or remove that variable and run: pysearch setup"
)
RUN_SETUP = Message(
    "To get it, run: pysearch setup\nIn a notebook: import pysearch.swi; pysearch.swi.setup()"
)
GET_THE_INSTALLER = Message(
    "To get it without being an administrator, run: {python} -m pip install py-rattler && "
    "{python} -m pysearch setup"
)
RUN_COMMAND = Message("To install it for the whole system, run: {command}")
DOWNLOAD = Message("The latest version can be downloaded from {address}")

# `setup`
LOOKING = Message("Looking for swi-prolog in conda-forge")
INSTALLING = Message("Installing SWI-Prolog and the packages that it needs in {folder}")
FOUND_PROLOG = Message("SWI-Prolog {version} at {path}")
PROLOG_RUNS = Message("It runs: X is 6 * 7 gives X = {answer}.")

# `lessons`
LESSONS = Message(
    "Copy the lessons, which are Jupyter notebooks, to a folder. No file is replaced."
)
LESSONS_FOLDER = Message("The folder to copy them to. It is made if need be.")
CANNOT_COPY = Message("cannot copy the lessons here: {reason}")
COPIED = Plural("Copied {n} lesson to {folder}", "Copied {n} lessons to {folder}")
KEPT = Message(
    "Kept {file}, which differs from ours. For a fresh copy, rename it and run this again."
)
OPEN_THEM = Message("To open them, run: {python} -m jupyterlab {folder}")
GET_JUPYTER = Message("They need Jupyter. To get it, run: {python} -m pip install jupyterlab")
GET_KANREN = Message(
    "Lesson 6 needs miniKanren. To get it, run: {python} -m pip install miniKanren"
)
