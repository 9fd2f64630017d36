// What a file may be for. Each function sets the exercise up so that Run uses the file at once.

import { procedures } from "../catalog.js";
import { COMMANDS } from "./commands.js";
import { choose } from "./files.js";

export function asProblem(exercise, name) {
  choose(exercise, "problem", name);
  const { command } = exercise;
  if (command === "query" || !COMMANDS[command].picks.includes("problem"))
    exercise.command = "solve";
}

/** It may have no costs and no heuristic, which the course's search that is chosen may need. */
export function asUnknownProblem(exercise, name) {
  asProblem(exercise, name);
  if (procedures.has(exercise.search)) choose(exercise, "search", "modern/breadth_first");
}

export function asSearch(exercise, name) {
  choose(exercise, "port", name);
  if (!["explore", "compare", "step", "verify"].includes(exercise.command))
    exercise.command = "solve";
}

/** Its strategy is not known, so there is nothing to compare it with yet. */
export function asUnknownSearch(exercise, name) {
  choose(exercise, "port", name);
  if (exercise.command !== "explore") exercise.command = "solve";
}

export function asProgram(exercise, name) {
  choose(exercise, "problem", name);
  exercise.command = "query";
}

export function asScript(exercise, name) {
  choose(exercise, "script", name);
  exercise.command = "script";
}
