"""The command line: its help, and what only it prints."""

from pysearch.messages import Message, Plural

PYSEARCH = Message("State-space search in Prolog and in Python, side by side.")
LIST = Message("Show the procedures, with what each truly guarantees, and the problems.")
SETUP = Message("Find SWI-Prolog, or install it for this user where that is possible, and try it.")
SOLVE = Message(
    "Run a procedure on a problem. Exits 0 with an answer, 1 with none, and 3 at a limit."
)
COMPARE = Message(
    "Run a procedure in both languages. Exits 0 if they agree, 1 if not, and 3 at a limit."
)
VERIFY = Message(
    "Check your search against the Prolog on many problems, and show the smallest that it fails."
)
GRADE = Message("Mark a class's searches on the same problems, each confined to its own files.")
QUERY = Message(
    "Print the answers of a Prolog goal. Exits 0 with an answer, 1 with none, and 3 at a limit."
)
CHECK = Message(
    "Explore a problem for faults. Exits 0 with none, 1 with one, and 3 if it saw only a part."
)
TABLE = Message(
    "Compare procedures on one problem: moves, cost, nodes analysed, most open, depth and time."
)
EXPLORE = Message(
    "Write a page that steps through a search or, without -o, print its hand-trace table."
)

# Arguments and options.
VERSION = Message("Print the version of pysearch.")
PROBLEM = Message(
    "A name from pysearch list, a .pl or .py file, or a table of roads such as a .csv file."
)
PROCEDURE = Message("A name from pysearch list, or your own file.pl, file.pl:name or file.py.")
PROCEDURES = Message("The procedures to run. By default, all that apply.")
REFERENCE = Message(
    "The procedure to agree with: a name from pysearch list, or a teacher's .pl or .py. By "
    "default, each of ours."
)
SET_PROCEDURE = Message(
    "The procedure that the class had to write: its name, or your own .pl or .py."
)
SUBMISSIONS = Message("Moodle's zip, or a folder with a file or a subfolder for each student.")
GOAL_TO_ASK = Message("A Prolog goal.")
FILES = Message("Files, or names from pysearch list, to load first.")
ANSWERS = Message("How many answers to ask for.")
ENGINE = Message(
    "The language that runs it. The default is Python, unless the procedure is in Prolog only."
)
START = Message("Start from this state.")
GOAL = Message("Reach this state, or any that matches a pattern such as 2-_.")
# Translators: From, To, Action, Cost, State, H, Goal, Path and Start are names that the user must
# type. Keep them, here and in every other message.
MOVE = Message(
    "The moves: a Prolog goal with the variables From and To, and perhaps Action and Cost."
)
IS_GOAL = Message("The goal test: a Prolog goal with the variable State.")
HEURISTIC = Message(
    "The heuristic: a Prolog goal with the variables State, H and perhaps Goal. For other "
    "problems, a table of estimates or a name in the .py file."
)
USE = Message("The problem in a .py file: a name, or a call such as Maze(START).")
DIRECTION = Message("Whether the roads of a graph run only as listed, or both ways.")
COST_FROM = Message("The column or attribute that holds the costs of a graph's roads.")
DECIMAL = Message("The decimal mark of a table, where its numbers do not show it.")
ENTRY = Message(
    "How to call your search: a Prolog goal with the variable Path and perhaps Start and Goal, or "
    "a function's name."
)
BOUND = Message("The depth bound of operators/profundidad_*.")
SEED = Message("A number that makes the random choices the same each time.")
MAX_TESTS = Message("Stop after this many goal tests.")
TIMEOUT = Message("Stop after this many seconds.")
MEMORY = Message("Stop at this much memory.")
PROLOG_DIR = Message("Use the Prolog files in this folder in place of ours of the same name.")
TRACE = Message("Show each goal test.")
JSON = Message("Print JSON.")
PORT = Message("Your search, in a .py or a .pl file.")
# Translators: the levels are typed after --level, so keep their names everywhere: valid, strategy,
# cost, first, order, tests. So too modern, a family of procedures.
LEVEL = Message(
    "How closely your search must agree. The default is strategy for a modern procedure, and else "
    "the strictest level that can be checked for your search."
)
HTML = Message("Also write the result as a web page.")
MAX_STEPS = Message("Record at most this many steps.")
AGAINST = Message("Another version of the problem: find the first state at which the two differ.")
MAX_STATES = Message("Explore at most this many states.")
EXAMPLES = Message("How many random problems to generate.")
SAVE = Message("Where to write the smallest problem that your search fails.")
CSV = Message("Where to write the grades.")
FEEDBACK = Message("The folder for the students' reports. Default: beside FILE.")
DELIMITER = Message("What separates the columns. Give ; where Excel writes 0,5 for a half.")
MARKS = Message("The mark for each level, up to the required one: valid=4,cost=10.")
WORKSHEET = Message("Moodle's grading worksheet. A copy is filled in, beside FILE.")
PROVIDE = Message("A file of yours that every submission may import or read. May be repeated.")
UNCONFINED = Message("Let submissions run with all your rights.")
MODELS = Message("Grade problems against a reference problem, whatever their states look like.")
JOBS = Message("How many submissions to run at once.")

# While it works.

ERROR = Message("error: {error}")
# Translators: one goal test, with the state that was tested.
TEST = Message("test {number}: {state}")
ANSWER = Message("answer {number}")
BY_ACTIONS = Message("by the actions {actions}")
GOAL_TESTS = Message("goal tests")
EXPANSIONS = Message("expansions")
END = Message("end")
CUT_SHORT = Message("{text}... (--json has it all)")
# Translators: it says which Prolog file was run.
RAN = Message("ran {file}")
RAN_OURS = Message("ran {file} (ours)")
RAN_NO_PROLOG = Message("ran no Prolog procedure: --prolog-dir needs --engine prolog")
GRADING_INTERRUPTED = Message("Interrupted. Any rows so far are in {csv}.")
MORE_ANSWERS = Plural(
    "there may be more than this {n:,} answer: raise -n",
    "there may be more answers than these {n:,}: raise -n",
)

# The list of procedures.
PROCEDURE_HEADING = Message("procedure")
PROBLEM_HEADING = Message("problem")
# Translators: this and the next four head columns about a search procedure.
COMPLETE = Message("complete")
MINIMAL = Message("minimal")
OPTIMAL = Message("optimal")
TIME = Message("time")
SPACE = Message("space")
YES = Message("yes")
NO = Message("no")
# Translators: this and the next three are cells: if the space is finite, if the heuristic is
# admissible or consistent, if every cost is above 0.
IF_FINITE = Message("if finite")
IF_ADMISSIBLE = Message("if admissible")
IF_CONSISTENT = Message("if consistent")
IF_POSITIVE = Message("if c > 0")
GUARANTEES_KEY = Message(
    "Guarantees are of the first answer. Complete: found if there is one. "
    "Minimal: of fewest moves.\n"
    "Optimal: cheapest, given no negative cost. b: branching; "
    "d, m: depth of the answer, of the space;\n"
    "n: states; c: the least cost of a move; t: a table of at most 200,000 states."
)
