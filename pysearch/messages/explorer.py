"""The explorer's page. Its script fills in the fields."""

from pysearch.messages import Message, Plural

EXPLORATION = Message("<Exploration of {title}: {steps}>")
AT_LEAST_ONE = Message("n and max_steps must be at least 1")
NO_SUCH_FORMAT = Message(
    "name a .html file for the page, or a .tex, .md or .csv file for the hand trace"
)
OUTPUT = Message("Write the page (.html) or the hand trace (.tex, .md, .csv) here.")
WHOLE_GRAPH = Message("After the search, ask a small problem for the rest of its graph.")

# Controls, and the tips that they show.
FIRST = Message("Back to the start (Home)")
# Translators: a button that goes back to the first step.
FIRST_LABEL = Message("Start")
BACK = Message("Back")
BACK_TIP = Message("One step back (←)")
FORWARD = Message("Forward")
FORWARD_TIP = Message("One step on (→)")
PLAY = Message("Play")
PAUSE = Message("Pause")
PLAY_TIP = Message("Play or pause (space)")
SPEED = Message("Steps a second")
NEXT_ANSWER = Message("Next answer")
NEXT_ANSWER_TIP = Message("Go on to the next answer (N)")
PICTURES = Message("Pictures")
PICTURES_TIP = Message("Nodes as pictures, or as terms (P)")
SHOW_GRAPH = Message("Graph")
SHOW_GRAPH_TIP = Message("Show or hide the state graph (G)")
SHOW_TREE = Message("Tree")
SHOW_TREE_TIP = Message("Show or hide the search tree")
ZOOM_IN = Message("Zoom in (+)")
ZOOM_OUT = Message("Zoom out (-)")
WHOLE = Message("All of it, or the part around the current node (T)")
SAVE = Message("Save trace")
SAVE_TIP = Message("The hand trace as LaTeX, Markdown or CSV")
DOWNLOAD = Message("Download")
COPY = Message("Copy")
TRACE = Message("The hand trace")
STEP_OF = Message("step {step} of {last}")

# Headings, and the key to the tree.
TREE = Message("Search tree")
GRAPH = Message("State graph")
GRAPH_MET = Message("The states that the search met")
GRAPH_FIRST_MET = Message("The first {count} states that the search met")
FORWARDS = Message("Forwards, from the start")
BACKWARDS = Message("Backwards, from the goal")
# Translators: the search forwards and the search backwards.
THEY_MEET = Message("they meet")
ROUND = Message("Search tree, bound {bound}")
# Translators: this and the other short labels in the key to the tree describe one node.
KEY_GENERATED = Message("generated")
KEY_TESTED = Message("only tested")
KEY_EXPANDED = Message("expanded")
KEY_UNREACHED = Message("not reached")
DEPTH = Message("depth")
# Translators: it tells two nodes of one state apart, by the state that each came from.
TWIN = Message("from {parent}")
KEY_CURRENT = Message("current")
KEY_PATH = Message("its path")
KEY_OPEN = Message("open node")
KEY_VISITED = Message("visited")
KEY_GOAL = Message("★ goal")
# Translators: {value} is a letter: f, g or h.
KEY_NUMBER = Message("in bold: {value}")
CURRENT = Message("Current")
PATH = Message("Path")
SUCCESSORS = Message("Successors")
OPEN = Message("Open list")
OPEN_FORWARDS = Message("Open list, forwards")
OPEN_BACKWARDS = Message("Open list, backwards")
CLOSED = Message("Closed list")
STACK = Message("Path, as there is no open list")
SO_FAR = Message("What the search has asked")
FIRST_TO_LAST = Message("first to last")
ALPHABETICAL = Message("in alphabetical order")
NEWEST_FIRST = Message("newest first")
MORE = Message("and {count} more")
# Translators: it stands for the first states of a long path. It must suit any count.
EARLIER = Message("({count} earlier)")
PARTIAL = Message("(the search asked for no others)")

# What a step did.
BEGINS = Message("The search begins.")
START = Message("Start at {state}.")
START_AGAIN = Message("Start again at {state}.")
BOUND = Message("The bound is {bound}.")
ANSWER = Message("★ Answer {number}")
# Translators: {answer} is "★ Answer 1", and {measures} is such as "3 moves, cost 7".
ENDS_AT = Message("{answer} ends at {state}: {measures}.")
NO_PATH = Message("{answer} is {state}: {measures}.")
THEN_EXPANDED = Message("Then it is expanded.")
IS_GOAL = Message("{state} is a goal.")
IS_NO_GOAL = Message("{state} is not a goal.")
NOT_EXPANDED = Message("It is not expanded.")
TRY_SUCCESSORS = Message("Try its successors.")
BACKTRACK = Message("Nothing follows: backtrack.")
ASKS_FORWARDS = Message("The search asks for the moves from {state}.")
ASKS_BACKWARDS = Message("The search asks for the moves into {state}.")
# Translators: {nodes} is "2 new nodes" or "no new nodes".
EXPAND_IT = Message("Expand it: {nodes}.")
EXPAND = Message("Expand {state}: {nodes}.")
EXPAND_BACKWARDS = Message("Expand {state} backwards: {nodes}.")
NEW_NODES = Plural("{n:,} new node", "{n:,} new nodes")
NO_NEW_NODES = Message("no new nodes")
MEET = Message("Expand {state}: the two searches meet at {meeting}.")
UNFINISHED = Message("This step, at {state}, was not finished.")
DISCARD_CLOSED = Message("Discard {state}: it is closed.")
DISCARD_DEARER = Message("Discard {state}: it was reached before at no greater cost.")
DISCARD_ON_THE_PATH = Message("Discard {state}: it is on its own path.")
DISCARD_BEYOND_THE_BOUND = Message("Discard {state}: it is beyond the bound of {bound}.")

# Practice mode.
PRACTISE = Message("Practise")
PRACTISE_TIP = Message("Pick each next node yourself, and be told why it is right or wrong")
ASK = Message("Which open node is taken next? Pick it.")
NOTHING_TO_PICK = Message("There is nothing to pick here: go on with Forward.")
PRACTICE_OVER = Message("The practice ends here.")
SHOW_ME = Message("Show me")
# Translators: each field counts the student's picks. It must suit any count, 1 too.
TALLY = Message("At the first try: {right} right, {tied} tied, {wrong} wrong")
VALUED = Message("{state} ({name} = {value})")
RIGHT = Message("✓ Right.")
TIED = Message("≈ A tie.")
WRONG = Message("✗ No.")
# Translators: {due} is the node that comes next, {given} the one that the student picked, and
# {name} is f, g or h.
THE_ONLY_ONE = Message("{due} was the only node to choose from.")
THE_LEAST = Message("{due} has the least {name}.")
THE_SHALLOWEST = Message("{due} is the shallowest open node.")
THE_DEEPEST = Message("{due} is the deepest open node.")
WINS_THE_TIE = Message("{due} ties with another node, and this procedure takes it first.")
LOSES_THE_TIE = Message("The strategy allows {given} too, but this procedure takes {due}.")
BY_ROUNDING = Message(
    "On paper {given} ties with {due}. This procedure takes the latter, "
    "as rounding in the computer makes its {name} very slightly less."
)
NOT_THE_LEAST = Message("Another open node has a smaller {name} than {given}.")
NOT_THE_SHALLOWEST = Message("This search takes a shallowest node, and {given} is not one.")
NOT_THE_DEEPEST = Message("This search takes a deepest node, and {given} is not one.")
OTHER_SIDE = Message(
    "It is not the turn of the side of {given}. "
    "A side expands a whole layer, and then the side with fewer open nodes goes on."
)
NOT_OPEN = Message("{given} is not in the open list, so it cannot be taken.")
TIES_IN_A_QUEUE = Message("In a queue, the node that has waited longest goes first.")
TIES_IN_A_STACK = Message(
    "This procedure puts successors at the front, in the order in which they are given."
)
TIES_BY_SORT = Message(
    "This procedure keeps its open list with sort/2, so the order of terms breaks ties."
)
TIES_IN_A_LIST = Message("Of equal nodes, this procedure takes the first in its list.")
