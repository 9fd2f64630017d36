// What the runtime is asked to do for an exercise.

import { problems, procedures } from "../catalog.js";
import { language } from "../words.js";
import { COMMANDS } from "./commands.js";
import { suffixOf } from "./files.js";
import { optionsOf } from "./options.js";

export function requestOf(exercise) {
  const { command, problem, search, procedure, port, script } = exercise;
  const chosen = optionsOf(exercise).filter(({ value }) => value.trim());
  const options = Object.fromEntries(chosen.map(({ name, value }) => [name, value.trim()]));
  if (COMMANDS[command].n) options.n ??= String(COMMANDS[command].n);
  const files = Object.fromEntries(exercise.files.map(({ name, text }) => [name, text]));
  const request = { command, language, files, options };
  if (command === "query") {
    const { input, tree } = exercise;
    return { ...request, goal: queryOf(exercise), consult: consulted(exercise), input, tree };
  }
  const picked = {
    problem: { problem },
    search: { procedure: search },
    procedure: { procedure },
    port: port && { port },
    script: { file: script },
  };
  return Object.assign(request, ...COMMANDS[command].picks.map((role) => picked[role]));
}

/** The student's query or, until there is one, the example in the course problem's comment. */
export function queryOf({ query, problem }) {
  const source = problems.get(problem)?.prolog?.text;
  const typed = query.replace(/^\s*\?-/, "").trim(); // Books print the prompt with the query.
  return typed || (source?.match(/^%\s+\?- ([^]*?\.)$/m)?.[1].replace(/\n%\s*/g, " ") ?? "");
}

/** The problem and the search, where they are in Prolog. */
export function consulted({ problem, search }) {
  const isProlog = (name) =>
    suffixOf(name) === ".pl" || (problems.get(name) ?? procedures.get(name))?.prolog;
  return [...new Set([problem, search])].filter(isProlog);
}

/** Whether the command is given that file by name. Another file may still import it. */
export function isGiven(exercise, name) {
  const { problem, procedure, port, file, consult = [], options } = requestOf(exercise);
  return [problem, procedure, port, file, ...consult, options.heuristic].includes(name);
}
