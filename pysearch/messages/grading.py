"""Grading a class."""

from pysearch.messages import Message, Plural

# What the teacher gave

NO_SUBMISSIONS = Message("there is no .py or .pl file here, nor a notebook or a zip")
CANNOT_READ_FOLDER = Message("cannot read this folder: {reason}")
NOT_A_CLASS = Message("this is neither a folder nor a zip that can be read: {reason}")
CANNOT_READ = Message("cannot read this file: {reason}")
CANNOT_MAKE_FOLDER = Message("cannot make this folder: {reason}")
NO_FOLDER_FOR_IT = Message("there is no such folder to write this file in")
NO_SUCH_DELIMITER = Message("the delimiter is , or ;, not {delimiter}")
AMONG_SUBMISSIONS = Message(
    "this is among the submissions, where it could replace a student's file: name a place outside"
)
WOULD_REPLACE_INPUT = Message("grading would write over this file: give --csv another name")
BAD_MARKS = Message("cannot read the marks {marks}: write them as in valid=4,cost=7.5,tests=10")
# Translators: {level} and {lower} are names of levels, such as cost.
MARKS_FALL = Message("{level} asks for more than {lower}, so it cannot have a lower mark")
MARKS_ALL_ZERO = Message("the highest level needs a mark above 0")
MARKS_END_ELSEWHERE = Message(
    "the marks end at {last}, and the required level is {level}: make these the same"
)

# Confinement

CANNOT_CONFINE = Message(
    "submissions cannot be confined on this system ({reason}). That takes Linux 5.13 or later, "
    "with Landlock and libseccomp. With --unconfined (in Python, unconfined=True) they run "
    "anyway, and can read, change and send whatever you can"
)
NOT_LINUX = Message("it is not Linux")
# Translators: a reason, for the brackets of "submissions cannot be confined".
NO_SERVER = Message("the process that starts them has ended")
RAN_UNCONFINED = Message("The submissions ran unconfined, with all your rights.")
NOT_LENT = Message("a submission cannot use pysearch's own searches: write yours")
# Translators: this and the other phrases with no subject say what a student's search does.
CRASHES_ON_WINDOWS = Message("crashes (error {status:#x})")
GARBLES = Message("sends the grader something that is not a record of its search")
CANNOT_JUDGE = Message("its search could not be judged: {error}")
SENDS_TOO_MUCH = Message("gives an answer that is far too large")
STARTS_TOO_MANY = Message("starts more than {most} processes")
WRITES_TOO_MUCH = Message("writes too much to its folder")

# What a student handed in

NOTHING_HANDED_IN = Message("no .py or .pl file was handed in, nor a notebook with code")
ONLY_ONLINE_TEXT = Message("only online text was handed in: ask for a .py or .pl file")
OTHER_ARCHIVE = Message("{file} is a kind of archive that is not opened: ask for a zip")
LEAVES_ITS_FOLDER = Message("the path {file} leads out of the submission's folder")
TOO_LARGE = Message("unpacked, the submission is larger than {megabytes} MB")
TOO_MANY_FILES = Message("the submission has more than {most:,} files")
TOO_MANY_ZIPS = Message("{file} lies inside more than {most} zips")
CANNOT_UNPACK = Message("{file} cannot be unpacked: {reason}")
UNUSUAL_ZIP = Message("{file} has a password or an unusual compression: ask for a plain zip")
NOT_A_NOTEBOOK = Message("{file} cannot be read as a notebook.")
NOTEBOOK_TOO_LARGE = Message("{file} has more than {most:,} characters of code, and was left out.")
CELL_LEFT_OUT = Message("Cell {cell} of {file} was left out, as it is not Python: {error}.")
CHOSEN_AS_BEST = Message("{file} was graded, as it did best. Also tried: {others}.")
CHOSEN_AS_PASSING = Message("{file} was graded, as the first that passes. Not graded: {others}.")
CHOSEN_BY_CONTENT = Message("{file} was graded, as it seems to hold the search, unlike {others}.")
NOT_TRIED = Message("Only {most} files are tried. Left out: {others}.")
CALLED_WITH = Message("Your search can be called in several ways, and passes with {options}.")
NO_ENTRY_PASSES = Message(
    "your search can be called in several ways, and none that was tried passes: {error}"
)
ANY_TIES = Message("You may break ties in any way: your steps need not be the reference's.")
EDGE_CASES = Message(
    "Your search loses marks on problems that have no solution, or whose start is a goal."
)
MARK = Message("Mark: {mark:g} out of {full:g}")

# The worksheet

WORKSHEET_NEEDS_CSV = Message("the worksheet's copy is written beside the CSV file, so name one")
# Translators: write Participant as Moodle does in your language.
NOT_A_WORKSHEET = Message(
    "this is not Moodle's grading worksheet: its first column should have identifiers such as "
    "Participant 123, under a row of headers"
)
NO_MAXIMUM = Message(
    "this worksheet has no column with the maximum grade, after the grade's. Download it again, "
    "from an assignment that is graded in points and not with a scale"
)
OTHER_ASSIGNMENT = Message(
    "no student in this worksheet has the name and the id of a submission. "
    "Download the worksheet and the zip from the same assignment"
)
NOT_IN_WORKSHEET = Message("Not in the worksheet, by name and id: {names}")
ALREADY_GRADED = Message("Left with the other grade that they had in the worksheet: {names}")

# The summary

NOT_GRADED = Message("Not graded, being neither a program, a notebook nor a zip: {files}")
UNMARKED = Plural(
    "{n:,} submission has no mark: look at it yourself.",
    "{n:,} submissions have no mark: look at them yourself.",
)
GRADES_ARE_IN = Message("The grades are in {file}.")
FEEDBACK_IS_IN = Message("The feedback is in {folder}.")
ZIP_IS_IN = Message("The feedback to upload to Moodle is {file}.")
WORKSHEET_IS_IN = Message('The worksheet to upload is {file}: "{column}" is out of {most:g}.')
NOT_WRITTEN = Message("Not written: {error}")
NOT_FOR_MODELS = Message("--level, --marks, --entry and --examples are for searches, not --models")
