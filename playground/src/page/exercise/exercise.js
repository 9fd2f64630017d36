// An exercise: everything that the student wrote or chose. A link, a saved file and the browser's
// storage all hold it as JSON. That is a stored format, which docs/playground.md describes.

import { firstRequest, problems, procedures } from "../catalog.js";
import { Refusal } from "../notices.js";
import { say } from "../words.js";
import { COMMANDS } from "./commands.js";
import { isFileName, isPython, ownFile } from "./files.js";

const VERSION = 1;
const MAX_FILES = 200;
/** The most that is read from one link or one file. */
export const MAX_MEGABYTES = 2;
export const MAX_BYTES = MAX_MEGABYTES * 2 ** 20;

export function newExercise() {
  const { command, problem, procedure } = firstRequest;
  return {
    version: VERSION,
    title: "",
    statement: "",
    files: [],
    command,
    problem,
    search: procedure,
    procedure,
    port: "",
    script: "",
    query: "",
    input: "",
    tree: false,
    options: {},
  };
}

/** The exercise in parsed JSON, perhaps a stranger's. What it leaves out is as in a new one. */
export function readExercise(data) {
  if (data?.version > VERSION) throw new Refusal(say.LATER_VERSION());
  const exercise = newExercise();
  demand(data?.version === VERSION);
  for (const [key, usual] of Object.entries(exercise)) {
    exercise[key] = data[key] ?? usual;
    demand(kindOf(exercise[key]) === kindOf(usual));
  }
  exercise.search = data.search ?? (exercise.port || exercise.procedure);
  demand(Object.hasOwn(COMMANDS, exercise.command));
  demand(exercise.files.every(isFile));
  demand(new Set(exercise.files.map((file) => file.name)).size === exercise.files.length);
  demand(Object.values(exercise.options).every(isTableOfText));
  exercise.files = exercise.files.map(({ name, text }) => ({ name, text }));
  return exercise;
}

/** One from a link or a file. Stored work has no such limit, so that it can always be read. */
export function readSharedExercise(data) {
  if (data?.files?.length > MAX_FILES) throw new Refusal(say.TOO_MANY_FILES({ most: MAX_FILES }));
  return readExercise(data);
}

const kindOf = (value) => Object.prototype.toString.call(value);
const isText = (value) => typeof value === "string";
const isFile = (file) => isText(file?.name) && isText(file.text) && isFileName(file.name);
const isTableOfText = (table) => kindOf(table) === kindOf({}) && Object.values(table).every(isText);

function demand(holds) {
  if (!holds) throw new Refusal(say.NOT_AN_EXERCISE());
}

/** Put the usual choice in the place of each that does not exist. Returns the names that went. */
export function dropMissingChoices(exercise) {
  const usual = newExercise();
  const missing = new Set();
  for (const role of ["problem", "procedure", "port", "search"]) {
    const name = exercise[role];
    const course = role === "problem" ? problems : procedures;
    if (name === usual[role] || ownFile(exercise, name)) continue;
    if (role !== "port" && course.has(name)) continue;
    missing.add(name);
    exercise[role] = role === "search" ? exercise.procedure : usual[role];
  }
  const scripts = exercise.files.map((file) => file.name).filter(isPython);
  if (!scripts.includes(exercise.script)) exercise.script = scripts[0] ?? "";
  return [...missing];
}

/** What to call it in a list. */
export const titleOf = (exercise) => exercise.title || exercise.files[0]?.name || exercise.problem;
