"""The playground's page. Its scripts get these as data, and fill in the fields."""

from pysearch.messages import Message, Plural

# The header.
PAGE_TITLE = Message("pysearch playground")
TAGLINE = Message("State-space search in Prolog and in Python, side by side")
LARGE_TEXT = Message("Larger text, for a projector")
DARK_THEME = Message("Dark theme")
HIDE_EDITOR = Message("Give the result the whole window")
EDITOR_WIDTH = Message("Width of the editor")
LICENCES = Message("Licences")
LANGUAGE = Message("Language")

# Starting.
LOADING = Message("Loading Prolog and Python…")
READY = Message("Ready")
FAILED = Message("Not running")
COULD_NOT_START = Message(
    "Prolog and Python could not start: {reason}. Check your connection, and reload the page."
)
RELOAD = Message("Reload")
NEW_VERSION = Message("There is a new version of the playground. Reload the page to use it.")
NEEDS_JAVASCRIPT = Message("The playground needs JavaScript. Allow it, and reload the page.")
OPENED_AS_FILE = Message(
    "The playground cannot run from a file. Put its folder on a web server. "
    "To try it here, run this command in that folder, and open the address under it."
)
DID_NOT_START = Message(
    "The playground did not start. Check your connection, and reload the page. "
    "If that does not help, update your browser."
)

# What to do at first sight.
WELCOME = Message("Start here")
WELCOME_RUN = Message("Pick a problem and a search, and press Run.")
WELCOME_EXPLORE = Message("Choose Explore to watch the search work.")
WELCOME_EDIT = Message("Change the code, or write your own with New file.")

# The commands.
COMMANDS = Message("Commands")
QUERY = Message("Query")
QUERY_ABOUT = Message("Ask Prolog a question. The problem and the search are loaded first.")
SOLVE = Message("Solve")
SOLVE_ABOUT = Message("Run the search, and see the path that it finds.")
COMPARE = Message("Compare")
COMPARE_ABOUT = Message(
    "Run the search in Prolog beside its Python, or beside your own, and see if they agree."
)
EXPLORE = Message("Explore")
EXPLORE_ABOUT = Message("Watch the search tree grow, one node at a time.")
# Translators: the command that runs both programs line by line.
STEP = Message("Step")
STEP_ABOUT = Message("Follow the Prolog and the Python as they run, line by line.")
TABLE = Message("Table")
TABLE_ABOUT = Message("Run every search on the problem, and compare their answers and their work.")
CHECK = Message("Check")
CHECK_ABOUT = Message("Look for mistakes in the problem: its moves, its costs and its heuristic.")
VERIFY = Message("Verify")
VERIFY_ABOUT = Message(
    "Test your search on many problems, and see its first wrong step. "
    "New file has a search to start from."
)
# Translators: the command that runs a Python file. Keep it as short as the other commands.
SCRIPT = Message("Script")
SCRIPT_ABOUT = Message("Run a Python file from top to bottom, and see what it prints.")
SCRIPT_FILE = Message("Python file")
PROBLEM = Message("Problem")
SEARCH = Message("Search")
AGAINST = Message("Compared with")
# Translators: a choice under "Compared with": the Python version of the chosen search.
COURSE_PYTHON = Message("its Python")
MY_FILES = Message("My files")
RUN = Message("Run")
RUN_TIP = Message("Ctrl+Enter runs it too")
PRESS_RUN = Message("Press Run.")
STOP = Message("Stop")
RESOLUTION_TREE = Message("Draw the resolution tree")
INPUT = Message("Input for read/1")
INPUT_ABOUT = Message("End each term with a full stop.")
TYPE_A_QUERY = Message("Type a query, such as member(X, [a, b]).")

# Options.
OPTIONS = Message("Options")
OPTIONS_ABOUT = Message("Leave a field empty to use what the problem or the search has.")
# Translators: the choice that leaves an option at its default.
USUAL = Message("as usual")
DONE = Message("Done")
# Translators: a button that empties the option.
CLEAR_OPTION = Message("Clear: {option}")
START = Message("Start state")
GOAL = Message("Goal state")
ANSWERS = Message("Number of answers")
ENGINE = Message("Language that runs it")
LEVEL = Message("What must agree")
TIES = Message("Ties")
REPEATED = Message("Repeated states")
TEST_WHEN = Message("When to test for the goal")
WEIGHT = Message("Weight of h")
BOUND = Message("Depth bound")
ENTRY = Message("How to call your search")
MOVE = Message("Moves: a goal with From and To")
IS_GOAL = Message("Goal test: a goal with State")
HEURISTIC = Message("Heuristic")
USE = Message("The problem in the file")
DIRECTION = Message("Direction of the roads")
COST_FROM = Message("Column of the costs")
DECIMAL = Message("Decimal mark")
TIMEOUT = Message("Time limit, in seconds")
MEMORY = Message("Memory limit, in MB")
MAX_TESTS = Message("Limit of goal tests")
MAX_STEPS = Message("Limit of steps")
MAX_STATES = Message("Limit of states")
SEED = Message("Seed of the random numbers")
# Translators: only the quotation marks. It names a field of the page inside a message.
QUOTED_OPTION = Message("“{option}”")
RUN_AGAIN = Message("Run again")

# Results.
RESULT = Message("Result")
OUTPUT = Message("Answers and messages")
RUNNING = Message("Running…")
STOPPED = Message("Stopped.")
FINISHED = Message("Finished.")
DONE_WITH_ANSWERS = Plural("Finished, with {n:,} answer.", "Finished, with {n:,} answers.")
MORE_ANSWERS = Message("More answers")
PROGRAM_ASKS = Message("The program is waiting for you to type something.")
PROLOG_ASKS = Message("The program is waiting for you to type. For read/1, end with a full stop.")
SEND = Message("Send")
# Translators: a button that tells the program that nothing more will be typed, as Ctrl-D does.
END_INPUT = Message("End the input")
OUTDATED = Message("This result is from before your last change. Press Run.")
ERROR = Message("Error")
WARNING = Message("Warning")
FILE_AND_LINE = Message("{file}, line {line}")

# Files.
FILES = Message("Files")
EDITOR = Message("Code")
EDITOR_KEYS = Message("Ctrl+Enter runs. Escape, then Tab, leaves the editor.")
COURSE_FILE = Message("The course's file. Type in it to make your own copy.")
NOT_CHOSEN = Message("This file is not chosen to run.")
USE_AS_PROBLEM = Message("Use as the problem")
USE_AS_SEARCH = Message("Use as my search")
USE_AS_PROGRAM = Message("Use for my queries")
USE_AS_SCRIPT = Message("Use as the script")
WHAT_IS_IT = Message("What is in {name}?")
FOR_ANOTHER_FILE = Message("Something that another file uses")
NEW_FILE = Message("New file")
A_PROBLEM = Message("A problem to solve")
A_SEARCH = Message("A search of your own")
A_PROGRAM = Message("Facts and rules to query")
A_SCRIPT = Message("A Python program to run")
IN_PROLOG = Message("In Prolog")
IN_PYTHON = Message("In Python")
AS_ROADS = Message("A table of roads")
# Translators: a button that opens a file.
OPEN = Message("Open")
OPENING = Message("Opening {name}…")
OPENED_BESIDE = Message("You already have a file called {name}, so this one is called {added}.")
CANNOT_OPEN = Message("{name} could not be opened: {reason}")
CANNOT_OPEN_KIND = Message(
    "{name} was not opened. A file needs a short, plain name that ends in one of these: {suffixes}"
)
TOO_LARGE = Message("{name} was not opened, as it is larger than {megabytes} MB.")
TOO_MANY_FILES = Message("This exercise was not opened, as it has more than {most} files.")
SAVE = Message("Save")
SAVE_NAMED = Message("Save {name}")
RENAME = Message("Rename")
FILE_NAME = Message("Name of the file")
BAD_NAME = Message("Give a short name with no / \\ or : that ends in one of these: {suffixes}")
NAME_TAKEN = Message("Another of your files has that name.")
DELETE = Message("Delete")
DELETE_NAMED = Message("Delete {name}")
DELETE_FOR_GOOD = Message("Delete {name} for good?")
CANCEL = Message("Cancel")
CLOSE = Message("Close")

# The editor's find and replace.
FIND = Message("Find")
FIND_NEXT = Message("Next")
FIND_PREVIOUS = Message("Previous")
FIND_ALL = Message("All")
MATCH_CASE = Message("Match case")
REGULAR_EXPRESSION = Message("Regular expression")
WHOLE_WORDS = Message("Whole words")
REPLACE_WITH = Message("Replace with")
REPLACE = Message("Replace")
REPLACE_ALL = Message("Replace all")

# Keeping work.
MY_WORK = Message("My work")
WORK_IS_KEPT = Message(
    "This browser keeps your exercises as you type. "
    "To hand one in, or to take it to another computer, save it as a file."
)
NEW_EXERCISE = Message("New exercise")
UNREADABLE_WORK = Message("An exercise that this version cannot read")
SAVE_EXERCISE = Message("Save the exercise as a file")
NOT_KEPT = Message(
    "This browser is not keeping your work, as its storage is full or switched off. "
    "Save your work before you close or reload this tab."
)
TWO_TABS = Message(
    "Another tab changed this exercise too, so this tab goes on in a copy. Both are in My work."
)

# Links.
SHARE = Message("Share")
SHARE_TITLE = Message("Share this exercise")
EXERCISE = Message("Exercise")
TITLE = Message("Title")
STATEMENT = Message("Statement: what is to be done")
LINK = Message("Link")
LINK_HOLDS = Message("The link holds your choices, as they are now.")
LINK_HOLDS_FILES = Message("The link holds your choices and your files, as they are now: {names}.")
COPY_LINK = Message("Copy the link")
COPIED = Message("Copied. It is {length:,} characters long: paste all of it.")
COPY_BY_HAND = Message("The link is selected. Copy it with Ctrl+C, or by a long press.")
FROM_A_LINK = Message(
    "This exercise came in a link. Its code runs only when you press Run. "
    "Your other exercises are in My work."
)
LINK_SEEN_BEFORE = Message("You have opened this link before. Here is your work on it.")
START_AGAIN = Message("Start a new copy")
LINK_DAMAGED = Message(
    "This link was cut short or damaged, so it was not opened. Copy all of it, or ask for it again."
)
LINK_TOO_LARGE = Message(
    "This exercise is too large for a link, which holds {characters:,} characters, "
    "or {megabytes} MB before it is compressed. Share it as a file."
)
LATER_VERSION = Message(
    "This exercise was made with a later version of the playground. "
    "Open it on the site that it came from, or ask for this one to be updated."
)
NOT_AN_EXERCISE = Message("This is not an exercise of the playground, so it was not opened.")
NOT_HERE = Message("This exercise names {names}, which this site does not have. Choose again.")

# The comments of the files that New file makes. Each is one line, best under 55 characters.
COMMENT_FACTS = Message("Facts: parent(Parent, Child).")
COMMENT_RULES = Message("Rules.")
COMMENT_PROBLEM = Message("A problem: get from 1 to 10.")
COMMENT_MOVES = Message("Each move adds one or doubles.")
COMMENT_ENDS = Message("Where to start, and where to get to.")
COMMENT_MOVE = Message("move(State, Next): a clause for each kind.")
COMMENT_COST = Message("What a move costs.")
COMMENT_HEURISTIC = Message("An estimate of the cost that is left, for A*.")
COMMENT_SEARCH = Message("Breadth-first search.")
COMMENT_PARTS = Message("What it can ask the problem for:")
# Translators: Open is the name of a variable.
COMMENT_OPEN = Message("Open is a queue of paths, newest state first.")
COMMENT_RESULT = Message("Returns the states from start to goal, or None.")
COMMENT_SCRIPT = Message("Any Python program. It can import your other files.")
