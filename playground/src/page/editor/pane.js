// The left half of the page: a tab for each file, the editor, and what Run makes of the file.

import { button, byId, element, fill } from "../dom.js";
import { COMMANDS } from "../exercise/commands.js";
import { change, desk, watch } from "../exercise/desk.js";
import {
  choose,
  copyCourseFile,
  isProgram,
  isPython,
  ownFile,
  visibleFiles,
} from "../exercise/files.js";
import { isGiven } from "../exercise/request.js";
import { showPane } from "../layout.js";
import { tabList } from "../tabs.js";
import { language, say, watchLanguage } from "../words.js";
import { Editor } from "./editor.js";

const editor = new Editor(byId("editor"), keepText);
const showTabs = tabList(byId("files"), showFile);
let shownKey, shownNote;

/** The file on show. If that has gone, the problem's or else the first. */
export function shownFile() {
  const files = visibleFiles(desk.exercise);
  const find = (key) => files.find((file) => file.key === key);
  return find(shownKey) ?? find(desk.exercise.problem) ?? files[0];
}

export function showFile(key) {
  shownKey = key;
  show(desk.exercise);
}

/** Show one of the student's files, with the cursor in it. */
export function goTo(name, line) {
  showPane("code");
  showFile(name);
  editor.focus(line);
}

/** Mark `problems`, each `{ file, line, severity, message }`, in the student's files. */
export function markProblems(problems) {
  for (const file of visibleFiles(desk.exercise).filter((each) => !each.isCourse)) {
    const inFile = problems.filter((problem) => problem.file === file.name && problem.line);
    editor.mark(file, inFile);
  }
}

/** The first change to a course file makes a copy, which becomes the problem. */
function keepText(text) {
  const file = shownFile();
  change((exercise) => {
    if (file.isCourse) {
      shownKey = copyCourseFile(exercise, file, text);
      editor.rekey(shownKey);
    } else {
      ownFile(exercise, file.name).text = text;
    }
  });
}

function show(exercise) {
  const file = shownFile();
  shownKey = file.key;
  const tabs = visibleFiles(exercise).map(({ key, name, isCourse }) => ({
    name: key,
    label: name,
    className: isCourse ? "course" : "",
  }));
  showTabs(tabs, file.key);
  editor.show(file);
  byId("rename").hidden = byId("delete").hidden = Boolean(file.isCourse);
  showNote(exercise, file);
}

function showNote(exercise, { name, isCourse }) {
  const { picks } = COMMANDS[exercise.command];
  const isIdle = !isCourse && !isGiven(exercise, name);
  const wanted = JSON.stringify([name, isCourse, isIdle, exercise.command, language]);
  if (wanted === shownNote) return;
  shownNote = wanted;
  const offer = (label, role) =>
    picks.includes(role) &&
    button(label, () => {
      change(() => choose(desk.exercise, role, name));
      byId("run").focus();
    });
  const offers = [
    offer(exercise.command === "query" ? say.USE_AS_PROGRAM() : say.USE_AS_PROBLEM(), "problem"),
    isPython(name) && offer(say.USE_AS_SCRIPT(), "script"),
    isProgram(name) && offer(say.USE_AS_SEARCH(), picks.includes("port") ? "port" : "search"),
  ];
  const text = isCourse ? say.COURSE_FILE() : isIdle && say.NOT_CHOSEN();
  byId("file-note").classList.toggle("idle", isIdle);
  fill(byId("file-note"), text && element("p", {}, text), isIdle && offers);
}

watchLanguage(() => editor.reword());
watch((exercise, isAnother) => {
  if (isAnother) {
    editor.forgetAll();
    shownKey = exercise.port;
  }
  show(exercise);
});
