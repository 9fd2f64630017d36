// The student's files in an exercise, and the parts that they play.

import { problems, procedures } from "../catalog.js";

export const SUFFIXES = [".pl", ".py", ".csv", ".tsv", ".txt", ".edges"];

export const ROLES = ["problem", "search", "procedure", "port", "script"];

export const suffixOf = (name) => name.match(/\.[^.]*$/)?.[0].toLowerCase() ?? "";
export const isPython = (name) => suffixOf(name) === ".py";
export const isProgram = (name) => [".pl", ".py"].includes(suffixOf(name));

/** A name with no folder in it, and no control character. */
export const isFileName = (name) =>
  /^[^./\\:\p{C}][^/\\:\p{C}]{0,99}$/u.test(name) && SUFFIXES.includes(suffixOf(name));

export const ownFile = (exercise, name) => exercise.files.find((file) => file.name === name);

/** The files that the editor offers: the course's for the chosen problem, then the student's. */
export function visibleFiles(exercise) {
  const { prolog, python } = problems.get(exercise.problem) ?? {};
  const course = [prolog, python].filter(Boolean);
  return [
    ...course.map((file) => ({ ...file, key: `course/${file.name}`, isCourse: true })),
    ...exercise.files.map((file) => ({ ...file, key: file.name })),
  ];
}

/** Add a file beside the others, never over one. Returns the name that it got. */
export function addFile(exercise, wanted, text) {
  let name = wanted;
  for (let number = 2; ownFile(exercise, name); number++) {
    name = wanted.replace(/^(.{1,90}).*(\.[^.]*)$/u, `$1_${number}$2`);
  }
  exercise.files.push({ name, text });
  return name;
}

/** Make a copy of a course file the problem, with its options, pictures and included files. */
export function copyCourseFile(exercise, file, text) {
  const { id, drawing } = problems.get(exercise.problem);
  const stem = id.split("/")[1];
  const suffix = suffixOf(file.name);
  const pictures = drawing && suffix === ".pl" ? `\npysearch_draw('${stem}').\n` : "";
  const name = addFile(exercise, `my_${stem}${suffix}`, text + pictures);
  for (const { prolog } of problems.values()) {
    const isIncluded = prolog && file.text.includes(`include(${prolog.name.replace(".pl", "")})`);
    if (isIncluded && !ownFile(exercise, prolog.name)) addFile(exercise, prolog.name, prolog.text);
  }
  exercise.options[name] = { ...exercise.options[id] };
  exercise.problem = name;
  return name;
}

export function renameFile(exercise, name, newName) {
  ownFile(exercise, name).name = newName;
  for (const role of ROLES) if (exercise[role] === name) exercise[role] = newName;
  exercise.options[newName] = exercise.options[name] ?? {};
  delete exercise.options[name];
}

export function removeFile(exercise, name) {
  exercise.files = exercise.files.filter((file) => file.name !== name);
  delete exercise.options[name];
}

/** Choose a problem or a search. A search stays chosen when the student goes to another command. */
export function choose(exercise, role, name) {
  exercise[role] = name;
  if (role === "search") exercise[procedures.has(name) ? "procedure" : "port"] = name;
  if (role === "procedure") exercise.search = name;
  if (role === "port") exercise.search = name || exercise.procedure;
}
