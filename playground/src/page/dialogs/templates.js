// The files to start from. Each sets the exercise up so that Run works at once.

import { procedures } from "../catalog.js";
import { button, element } from "../dom.js";
import { choose } from "../exercise/files.js";
import { asProblem, asProgram, asScript, asSearch } from "../exercise/purposes.js";
import family from "../templates/family.pl";
import prologProblem from "../templates/problem.pl";
import pythonProblem from "../templates/problem.py";
import roads from "../templates/roads.csv";
import script from "../templates/script.py";
import prologSearch from "../templates/search.pl";
import pythonSearch from "../templates/search.py";
import { say, worded } from "../words.js";
import { showDialog } from "./dialog.js";

function asRoads(exercise, name) {
  asProblem(exercise, name);
  exercise.options[name] = { start: "home", goal: "school", direction: "two-way" };
  if (procedures.has(exercise.search)) choose(exercise, "search", "modern/uniform_cost");
}

function asBreadthFirst(exercise, name) {
  choose(exercise, "procedure", "modern/breadth_first");
  asSearch(exercise, name);
}

function asFamily(exercise, name) {
  asProgram(exercise, name);
  exercise.query ||= "ancestor(ana, Who).";
}

// Under each heading: the label, the file's name, its text, and what prepares the exercise.
const TEMPLATES = [
  [
    say.A_PROBLEM,
    [say.IN_PROLOG, "my_problem.pl", prologProblem, asProblem],
    [say.IN_PYTHON, "my_problem.py", pythonProblem, asProblem],
    [say.AS_ROADS, "roads.csv", roads, asRoads],
  ],
  [
    say.A_SEARCH,
    [say.IN_PROLOG, "my_search.pl", prologSearch, asBreadthFirst],
    [say.IN_PYTHON, "my_search.py", pythonSearch, asBreadthFirst],
  ],
  [say.A_PROGRAM, [say.IN_PROLOG, "family.pl", family, asFamily]],
  [say.A_SCRIPT, [say.IN_PYTHON, "script.py", script, asScript]],
];

/** Call `onChoose({ name, text, prepare })` with the template that the student picks. */
export function offerTemplates(onChoose) {
  const card = ([label, name, text, prepare]) => {
    const pick = () => {
      dialog.close();
      onChoose({ name, text: worded(text), prepare });
    };
    return button([element("b", {}, label()), element("code", {}, name)], pick);
  };
  const group = ([heading, ...templates]) =>
    element(
      "fieldset",
      { className: "cards" },
      element("legend", {}, heading()),
      templates.map(card),
    );
  const dialog = showDialog(say.NEW_FILE(), TEMPLATES.map(group));
}
