// What the build took from the package: the course's problems and searches, and the page's words.

const catalog = await (await fetch("catalog.json")).json();

const byId = (entries) => new Map(entries.map((entry) => [entry.id, entry]));

export const problems = byId(catalog.problems);
export const procedures = byId(catalog.procedures);
/** The request behind the first screen, and the page that it gave. */
export const first = catalog.first;

const language = document.documentElement.lang;

function sentence(entry, fields = {}) {
  const text = typeof entry === "string" ? entry : fields.n === 1 ? entry.one : entry.other;
  return text.replace(/\{(\w+)(?::,)?\}/g, (_, name) => fields[name].toLocaleString(language));
}

/** The sentences of messages/playground.py. Calling one fills in its fields, as in Python. */
export const say = Object.fromEntries(
  Object.entries(catalog.words).map(([name, entry]) => [name, (fields) => sentence(entry, fields)]),
);

/** "a, b and c". */
export const listed = (names) => new Intl.ListFormat(language).format(names);
