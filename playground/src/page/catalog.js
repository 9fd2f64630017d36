// What the build took from the package: the course's problems and searches, and the page's words.

const catalog = await (await fetch("catalog.json")).json();

const byId = (entries) => new Map(entries.map((entry) => [entry.id, entry]));

export const problems = byId(catalog.problems);
export const procedures = byId(catalog.procedures);
/** The request behind the first screen. */
export const firstRequest = catalog.first;
/** By code: its `name`, the page's `words`, the problems' `titles` and the `firstView`. */
export const languages = catalog.languages;
