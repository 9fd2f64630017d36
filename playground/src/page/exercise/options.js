// The options of an exercise. It keeps them as typed, under the name of what they belong to.

import { procedures } from "../catalog.js";
import { say } from "../words.js";
import { COMMANDS, OPTIONS } from "./commands.js";
import { suffixOf } from "./files.js";

/** The options that make sense now, each with its `name`, its `owner` and its `value` or "". */
export function optionsOf(exercise) {
  return Object.entries(OPTIONS).flatMap(([name, option]) => {
    const owner = option.commands.includes(exercise.command) && ownerOf(exercise, name, option);
    if (!owner) return [];
    const ofProcedure = procedures.get(owner)?.options[name];
    const values = Array.isArray(ofProcedure) ? ofProcedure : option.values;
    return { ...option, name, owner, values, value: exercise.options[owner]?.[name] ?? "" };
  });
}

/** The problem, search or command that takes the option, if there is one. */
function ownerOf(exercise, name, { of, suffixes }) {
  const { command, problem, search, procedure, port } = exercise;
  const runsOne = COMMANDS[command].picks.includes("search");
  const [reference, own] = runsOne ? [search, search] : [procedure, port || procedure];
  switch (of) {
    case "problem":
      return (!suffixes || suffixes.includes(suffixOf(problem))) && problem;
    case "reference":
      return procedures.get(reference)?.options[name] && reference;
    case "own search":
      return !procedures.has(own) && own;
    default:
      return command;
  }
}

/** Set an option, or clear it with "". */
export function setOption(exercise, name, value) {
  const owner = optionsOf(exercise).find((option) => option.name === name)?.owner;
  if (!owner) return;
  exercise.options[owner] = { ...exercise.options[owner], [name]: value };
  if (!value) delete exercise.options[owner][name];
}

/** As the command line has it, and so as the package's messages do. */
export const flagOf = (name) => (name === "n" ? "-n" : `--${name.replaceAll("_", "-")}`);

// The ways in which the package names an option: "timeout (--timeout)", "--goal (goal= in Python)",
// "--move" and "memory=". Translations keep these as they are.
const NAMED_OPTION =
  /\b(?:max_\w+|timeout|memory) \(--([a-z-]+)\)|--([a-z][a-z-]*)(?: \([^()]*\w=[^()]*\))?|\b(timeout|memory)=(?!\w)/g;
// Lines of options to copy, for which the page has buttons.
const SUGGESTED_LINES = /\n +--.*/g;

/** A message of the package with the page's names for options, and those that it names. */
export function inPagesWords(exercise, message, hasSuggestions) {
  const offered = optionsOf(exercise);
  const named = new Set();
  const rename = (words, ...groups) => {
    const name = groups.slice(0, 3).find(Boolean).replaceAll("-", "_");
    const option = offered.find((each) => each.name === name);
    if (!option) return words;
    named.add(option);
    return say.QUOTED_OPTION({ option: option.label() });
  };
  const text = hasSuggestions ? message.replace(SUGGESTED_LINES, "") : message;
  return { message: text.replace(NAMED_OPTION, rename), options: [...named] };
}

/** A suggestion of the package, such as ["--is-goal", "won(State)"], as `[name, value]` pairs. */
export function readSuggestion(words) {
  const named = (flag) => Object.keys(OPTIONS).find((name) => flagOf(name) === flag);
  return words.flatMap((word, at) => (at % 2 ? [[named(words[at - 1]), word]] : []));
}
