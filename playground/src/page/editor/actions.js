// The buttons under the editor: new, open, save, rename and delete.

import { askName, confirmThat } from "../dialogs/dialog.js";
import { askPurpose } from "../dialogs/purpose.js";
import { offerTemplates } from "../dialogs/templates.js";
import { byId, download, element } from "../dom.js";
import { change, desk, receive } from "../exercise/desk.js";
import { MAX_BYTES, MAX_MEGABYTES, readSharedExercise } from "../exercise/exercise.js";
import * as files from "../exercise/files.js";
import { explain, notify, Refusal, withdraw } from "../notices.js";
import { say } from "../words.js";
import { goTo, showFile, shownFile } from "./pane.js";

const OPENED = [...files.SUFFIXES, ".json"];

/** `decode(file)` gives the text of a `File`, or throws a `Refusal`. */
export function offerFileActions(decode) {
  const picker = element("input", { type: "file", multiple: true, accept: OPENED.join() });
  picker.onchange = () => {
    openAll([...picker.files], decode);
    picker.value = "";
  };
  byId("open").onclick = () => picker.click();
  byId("new").onclick = () => offerTemplates(startFrom);
  byId("save").onclick = () => download(shownFile().name, shownFile().text);
  byId("rename").onclick = () => rename(shownFile().name);
  byId("delete").onclick = () => remove(shownFile().name);

  // These come before CodeMirror's own, which would paste the file's bytes as UTF-8.
  for (const type of ["dragover", "drop"]) {
    const takeFiles = (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      if (type === "drop") openAll([...event.dataTransfer.files], decode);
    };
    addEventListener(type, takeFiles, { capture: true });
  }
}

const add = (name, text) => change((exercise) => files.addFile(exercise, name, text));

function startFrom({ name, text, prepare }) {
  const added = add(name, text);
  change((exercise) => prepare(exercise, added));
  goTo(added);
}

async function openAll(chosen, decode) {
  for (const file of chosen) {
    const topic = `file ${file.name}`;
    notify(topic, () => say.OPENING({ name: file.name }));
    try {
      const added = await open(file, decode, topic);
      if (added && chosen.length === 1) askPurpose(added);
    } catch (error) {
      explain(topic, error);
    }
  }
}

/** Returns the name that the file got, unless it was a whole exercise. */
async function open(file, decode, topic) {
  const name = file.name.normalize().replace(/\.[^.]*$/, (suffix) => suffix.toLowerCase());
  const isExercise = name.endsWith(".json");
  if (!isExercise && !files.isFileName(name)) {
    throw new Refusal(say.CANNOT_OPEN_KIND({ name, suffixes: OPENED.join(" ") }));
  }
  if (file.size > MAX_BYTES) throw new Refusal(say.TOO_LARGE({ name, megabytes: MAX_MEGABYTES }));
  const text = await decode(file);
  withdraw(topic);
  if (isExercise) return receive(readSharedExercise(parsed(text)));
  const added = add(name, text);
  if (added !== name) notify(topic, () => say.OPENED_BESIDE({ name, added }));
  goTo(added);
  return added;
}

function parsed(json) {
  try {
    return JSON.parse(json);
  } catch {
    throw new Refusal(say.NOT_AN_EXERCISE());
  }
}

function rename(name) {
  const complaint = (wanted) => {
    if (!files.isFileName(wanted)) return say.BAD_NAME({ suffixes: files.SUFFIXES.join(" ") });
    return wanted !== name && files.ownFile(desk.exercise, wanted) ? say.NAME_TAKEN() : "";
  };
  askName(name, complaint, (wanted) => {
    if (wanted === name) return;
    change((exercise) => files.renameFile(exercise, name, wanted));
    showFile(wanted);
  });
}

function remove(name) {
  confirmThat(say.DELETE_FOR_GOOD({ name }), () => {
    change((exercise) => files.removeFile(exercise, name));
    byId("new").focus();
  });
}
