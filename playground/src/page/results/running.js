// Run and Stop. Each command keeps its last result, so that the student can go back to it.

import { first, say } from "../catalog.js";
import { offerOptions } from "../dialogs/options.js";
import { byId } from "../dom.js";
import { goTo, markProblems } from "../editor/pane.js";
import { COMMANDS } from "../exercise/commands.js";
import { change, desk, watch } from "../exercise/desk.js";
import { newExercise } from "../exercise/exercise.js";
import { ownFile } from "../exercise/files.js";
import { optionsNamedIn, setOption } from "../exercise/options.js";
import { requestOf } from "../exercise/request.js";
import { showPane } from "../layout.js";
import { ask, stop } from "../loading.js";
import { withdraw } from "../notices.js";
import { checked, Result } from "./result.js";

const results = new Map();
let running = null;

/** `n` asks for that many answers, in place of the exercise's own number. */
async function run(n) {
  if (running) return;
  showPane("result");
  withdraw("exercise");
  const request = requestOf(desk.exercise);
  if (request.command === "query" && !request.goal) return askForQuery();
  const result = (running = begin(request));
  show(desk.exercise);
  tell(say.RUNNING());
  result.element.scrollIntoView({ block: "nearest" });
  const options = n ? { ...request.options, n: String(n) } : request.options;
  const ended = checked(await ask({ ...request, options }, (event) => result.add(event)));
  running = null;
  result.finish(ended, buttonsOf(result));
  if (result.element.isConnected) markProblems(ended.problems);
  show(desk.exercise);
  tell(summary(ended, result.answers));
  if (n) showLastAnswer(result);
  else if (ended.html) result.element.scrollIntoView({ block: "nearest" }); // It grew, on a phone.
}

function begin(request) {
  const result = new Result(request);
  const old = results.get(request.command)?.element;
  if (old?.contains(document.activeElement)) byId("run").focus();
  old?.remove();
  results.set(request.command, result);
  byId("results").append(result.element);
  return result;
}

const buttonsOf = (result) => ({
  goTo,
  editOption: offerOptions,
  optionsNamedIn: (message) => optionsNamedIn(desk.exercise, message),
  isOwn: (name) => ownFile(desk.exercise, name),
  more: COMMANDS[result.request.command].n && (() => run(result.answers * 2)),
  follow(pairs) {
    change((exercise) => pairs.forEach(([name, value]) => setOption(exercise, name, value)));
    run();
  },
});

function askForQuery() {
  byId("query").focus();
  tell(say.TYPE_A_QUERY());
}

function showLastAnswer({ element: panel }) {
  panel.querySelector(".answer:last-of-type")?.scrollIntoView({ block: "nearest" });
  panel.querySelector(".more")?.focus();
}

/** For screen readers. */
const tell = (text) => (byId("announcer").textContent = text);

function summary({ stopped, problems }, n) {
  const error = problems.find((problem) => problem.severity === "error");
  if (stopped) return say.STOPPED();
  return error?.message ?? (n ? say.DONE_WITH_ANSWERS({ n }) : say.FINISHED());
}

const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

function show(exercise) {
  const result = results.get(exercise.command);
  for (const each of results.values()) each.element.inert = each !== result;
  byId("empty").hidden = Boolean(result);
  byId("empty").querySelector("h2").textContent = COMMANDS[exercise.command].label();
  byId("empty").querySelector("p").textContent = COMMANDS[exercise.command].about();
  byId("outdated").hidden = !result || isSame(result.request, requestOf(exercise));
  byId("run").textContent = running ? say.STOP() : say.RUN();
  byId("run").classList.toggle("stop", Boolean(running));
  byId("results").ariaBusy = String(Boolean(result) && result === running);
}

/** The build ran the first screen's comparison, so it shows before the runtimes are here. */
function startOver(exercise) {
  if (running) stop();
  for (const result of results.values()) result.element.remove();
  results.clear();
  const request = requestOf(exercise);
  if (isSame(request, requestOf(newExercise()))) begin(request).finish(checked(first), {});
}

watch((exercise, isAnother) => {
  if (isAnother) startOver(exercise);
  show(exercise);
});

byId("run").onclick = ({ detail: clicks }) => {
  if (clicks > 1) return; // A double click would run it and stop it.
  if (running) stop();
  else run();
};
byId("query").onkeydown = (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  run();
};
addEventListener("keydown", (event) => {
  const isRun = event.key === "Enter" && (event.ctrlKey || event.metaKey);
  if (isRun && !document.querySelector("dialog")) run();
});
