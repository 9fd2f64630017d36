// The exercises that this browser keeps, each under a key of its own in localStorage.
// A record is `{ version, changed, link, exercise }`, a stored format: see docs/playground.md.

import { PREFIX, tryStorage } from "../storage.js";
import { readExercise } from "./exercise.js";

const VERSION = 1;

/** Records that the browser refused, by id. They last only as long as this tab. */
const unsaved = new Map();

export const hasUnsaved = () => unsaved.size > 0;

export const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

const keyOf = (id) => `${PREFIX}exercise:${id}`;
const stored = (id) => tryStorage((storage) => storage.getItem(keyOf(id))) ?? null;

/** The text of a record, or null. It differs whenever some tab has written it. */
export const textOf = (id) => unsaved.get(id)?.text ?? stored(id);

/** `link` is the fragment that the exercise came from, or "". Returns the record's text. */
export function write(id, exercise, link) {
  const text = JSON.stringify({ version: VERSION, changed: Date.now(), link, exercise });
  unsaved.set(id, { replaces: stored(id), ...unsaved.get(id), text });
  saveWhatFits();
  return text;
}

export function remove(id) {
  unsaved.delete(id);
  tryStorage((storage) => storage.removeItem(keyOf(id)));
  saveWhatFits();
}

function saveWhatFits() {
  for (const [id, { text, replaces }] of unsaved) {
    tryStorage((storage) => {
      // While it waited for room, another tab may have written there.
      storage.setItem(keyOf(stored(id) === replaces ? id : newId()), text);
      unsaved.delete(id);
    });
  }
}

/** A record that cannot be read, such as a later version's, has no `exercise`. */
export function read(id) {
  const text = textOf(id);
  try {
    const { version, changed, link, exercise } = JSON.parse(text);
    if (version === VERSION) return { id, text, changed, link, exercise: readExercise(exercise) };
  } catch {
    // It stays in storage as it is, and the list of the student's work offers it as a file.
  }
  return { id, text, changed: 0 };
}

/** Every record, the last changed first. */
export function records() {
  const start = keyOf("");
  const keys = (tryStorage(Object.keys) ?? []).filter((key) => key.startsWith(start));
  const ids = new Set([...keys.map((key) => key.slice(start.length)), ...unsaved.keys()]);
  return [...ids].map(read).sort((one, other) => other.changed - one.changed);
}
