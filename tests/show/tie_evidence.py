"""What each line of a traced run did, and whether two lines did the same."""

import re
from collections import defaultdict
from dataclasses import dataclass, field

# The problems of test_ties.py have states and numbers that nothing else in a text looks like.
VALUE = re.compile(r"\bs\d\b|\b\d{3,}\b")


def values(*texts):
    return {value for text in texts for value in VALUE.findall(text)}


def by_stretch():
    return defaultdict(set)


@dataclass
class Deeds:
    """A stretch is the part of one run between two goal tests or answers."""

    stretches: set = field(default_factory=set)  # in which the line ran
    asks: set = field(default_factory=set)  # parts of the problem, by itself
    has_asked: set = field(default_factory=set)  # by itself or through its calls
    uses: dict = field(default_factory=by_stretch)
    gives: dict = field(default_factory=by_stretch)


def stretches(name, moments):
    answers = 0
    for moment in moments:
        answers += moment.port == "answer"
        yield name, moment.tests, answers


def note_prolog(name, run, deeds):
    moments, called, current = run.lines.moments, {}, {}
    for moment, stretch in zip(moments, stretches(name, moments), strict=True):
        line, key = deeds[moment.place], (moment.caller, moment.place)
        current[moment.caller] = moment.place
        note_question(moment, moments, current, deeds)
        if moment.port in ("call", "unify", "redo"):
            called[key] = stretch, values(moment.text)
            line.uses[stretch] |= values(moment.text)
            if moment.port != "redo":
                line.stretches.add(stretch)
        elif moment.port == "exit" and called[key][0] == stretch:
            line.gives[stretch] |= values(moment.text) - called[key][1]


def note_python(name, run, deeds, text_of):
    moments, current, last = run.lines.moments, {}, {}
    for index, (moment, stretch) in enumerate(zip(moments, stretches(name, moments), strict=True)):
        line, caller = deeds[moment.place], moment.caller
        if moment.port in ("call", "resume") and not moment.question:  # A function is entered.
            deeds[current.get(caller)].gives[stretch] |= values(moment.text)
            caller = index
        if moment.port in ("return", "yield") and caller is not None and not moment.question:
            deeds[current.get(moments[caller].caller)].gives[stretch] |= values(moment.text)
        changed = [value for _, value in set(moment.variables) - last.get(caller, set())]
        if caller in last:
            deeds[current[caller]].gives[stretch] |= values(*changed)
        current[caller], last[caller] = moment.place, set(moment.variables)
        note_question(moment, moments, current, deeds)
        names = re.findall(r"\w+", text_of(moment.place))
        line.uses[stretch] |= values(moment.text, *(v for n, v in moment.variables if n in names))
        line.gives[stretch] |= values(moment.text)
        line.stretches.add(stretch)


def note_question(moment, moments, current, deeds):
    if moment.question and moment.port == "call":
        deeds[moment.place].asks.add(moment.question.part)
        caller = moment.caller
        while True:
            deeds[current.get(caller)].has_asked.add(moment.question.part)
            if caller is None:
                break
            caller = moments[caller].caller


def objection(prolog, python, partners, out_of_step):
    """Why the two lines do not do the same, or None.

    `partners` are all the Prolog lines tied to the Python line. If that is `out_of_step`, it need
    only give the same at some time in the run.
    """
    shared = prolog.stretches & python.stretches
    if not shared:
        return "they never run between the same two goal tests"
    if not out_of_step and prolog.stretches - shared:
        return f"only the Prolog runs at {min(prolog.stretches - shared)}"
    if not prolog.asks <= python.has_asked:
        return f"only the Prolog asks for {prolog.asks}"
    if not python.asks <= set().union(*(partner.has_asked for partner in partners)):
        return f"only the Python asks for {python.asks}"
    for stretch in sorted(shared):
        mine, theirs = prolog.gives[stretch], python.gives[stretch]
        if out_of_step:
            theirs = set().union(
                *(each for at, each in python.gives.items() if at[0] == stretch[0])
            )
        if not mine <= theirs and (theirs or not out_of_step):
            return f"at {stretch} the Prolog gives {mine}, and the Python {theirs}"
        used, theirs = prolog.uses[stretch], python.uses[stretch] | theirs
        if used and theirs and not (used | mine) & theirs:
            return f"at {stretch} the Prolog uses {used}, and the Python {theirs}"
    return None
