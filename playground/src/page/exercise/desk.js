// The exercise that is open in this tab. Every change goes through `change`, which saves it.

import { download } from "../dom.js";
import { notify, withdraw } from "../notices.js";
import { listed, say, watchLanguage } from "../words.js";
import { dropMissingChoices, newExercise, titleOf } from "./exercise.js";
import * as shelf from "./shelf.js";

/** `text` is the stored record as this tab last saw it. */
export const desk = { id: "", exercise: newExercise(), link: "", text: null };

const watchers = [];
let isWarning = false;

/** Call `show(exercise, isAnother)` after each change, and when another exercise is opened. */
export const watch = (show) => watchers.push(show);

const announce = (isAnother) => watchers.forEach((show) => show(desk.exercise, isAnother));

/** Call `edit(exercise)`, save, and return what it returned. */
export function change(edit) {
  const result = edit(desk.exercise);
  dropMissingChoices(desk.exercise);
  save();
  announce(false);
  return result;
}

/** Open a record of the shelf or, with none, a new exercise. That is kept once it is changed. */
export function open({
  id = shelf.newId(),
  exercise = newExercise(),
  link = "",
  text = null,
} = {}) {
  Object.assign(desk, { exercise, link, text });
  setId(id);
  withdraw("exercise");
  withdraw("files");
  const missing = dropMissingChoices(exercise);
  const complaint = () => say.NOT_HERE({ names: listed(missing) });
  if (missing.length) notify("files", complaint, { isBad: true });
  announce(true);
}

/** Open an exercise that came from outside, beside the student's others. */
export function receive(exercise, link = "") {
  open({ exercise, link });
  save();
}

/** What this tab had before a reload or, in a new tab, the exercise that was last changed. */
export function reopen() {
  const readable = shelf.records().filter((record) => record.exercise);
  const id = history.state?.id;
  open(id ? readable.find((record) => record.id === id) : readable[0]);
}

export function discard(id) {
  shelf.remove(id);
  if (id === desk.id) open();
  warnIfUnsaved();
}

export const saveAsFile = (exercise) =>
  download(`${titleOf(exercise)}.json`, JSON.stringify(exercise, null, 2));

function setId(id) {
  desk.id = id;
  history.replaceState({ id }, "");
}

function save() {
  // Another tab wrote it, and this one has not heard yet. Keep both.
  if (![desk.text, null].includes(shelf.textOf(desk.id))) {
    setId(shelf.newId());
    notify("exercise", say.TWO_TABS);
  }
  desk.text = shelf.write(desk.id, desk.exercise, desk.link);
  warnIfUnsaved();
}

function warnIfUnsaved() {
  if (shelf.hasUnsaved() === isWarning) return;
  isWarning = !isWarning;
  if (!isWarning) return withdraw("storage");
  const actions = [[say.SAVE_EXERCISE, () => saveAsFile(desk.exercise)]];
  notify("storage", say.NOT_KEPT, { isBad: true, lasting: true, actions });
}

/** Take what was written in another tab, but not what was chosen there to run. */
function followOtherTab() {
  if (shelf.textOf(desk.id) === desk.text) return;
  const { text, exercise } = shelf.read(desk.id);
  if (!exercise) return;
  const { command, problem, search, procedure, port } = desk.exercise;
  desk.exercise = { ...exercise, command, problem, search, procedure, port };
  desk.text = text;
  dropMissingChoices(desk.exercise);
  announce(false);
}

watchLanguage(() => announce(false));
addEventListener("storage", followOtherTab);
addEventListener("beforeunload", (event) => {
  if (shelf.hasUnsaved()) event.preventDefault();
});
