// Run and Stop. Each command keeps its last result, so that the student can go back to it.

import { languages } from "../catalog.js";
import { byId } from "../dom.js";
import { goTo, markProblems } from "../editor/pane.js";
import { COMMANDS } from "../exercise/commands.js";
import { change, desk, watch } from "../exercise/desk.js";
import { newExercise } from "../exercise/exercise.js";
import { ownFile } from "../exercise/files.js";
import { inPagesWords, setOption } from "../exercise/options.js";
import { requestOf } from "../exercise/request.js";
import { showPane } from "../layout.js";
import { ask, stop } from "../loading.js";
import { withdraw } from "../notices.js";
import { language, say, watchLanguage } from "../words.js";
import { checked, Result } from "./result.js";

const results = new Map();
let running = null;

const newLuck = () => crypto.getRandomValues(new Uint32Array(1))[0] + 1;

function run() {
  if (running) return;
  showPane("result");
  const request = requestOf(desk.exercise);
  if (request.command === "query" && !request.goal) return askForQuery();
  if (request.command === "script" && !request.file) return byId("new").click();
  send(request, { ...request, asks: true, luck: newLuck() });
}

/**
 * Nothing outlives a run. So to go on from a result, its request is sent again with `changes`,
 * and with the same `luck`, which makes the program draw the same random numbers.
 */
const goOn = ({ request, sent }, changes) => send(request, { ...sent, ...changes });

async function send(request, sent) {
  if (running) return;
  withdraw("exercise");
  const result = (running = begin(request, sent));
  show(desk.exercise);
  tell(say.RUNNING());
  result.element.scrollIntoView({ block: "nearest" });
  const ended = reworded(checked(await ask(sent, (event) => result.add(event))));
  running = null;
  result.finish(ended, buttonsOf(result));
  if (result.element.isConnected) markProblems(ended.problems);
  show(desk.exercise);
  tell(summary(ended, result.answers));
  if (ended.asks) result.element.querySelector(".question input").focus();
  else if (sent.options !== request.options) showLastAnswer(result);
  else if (ended.html) result.element.scrollIntoView({ block: "nearest" }); // It grew, on a phone.
}

function reworded(result) {
  const reword = ({ message }) =>
    inPagesWords(desk.exercise, message, result.suggestions.length > 0);
  return { ...result, problems: result.problems.map((it) => ({ ...it, ...reword(it) })) };
}

function begin(request, sent) {
  const result = new Result(request, sent);
  const old = results.get(request.command)?.element;
  if (old?.contains(document.activeElement)) byId("run").focus();
  old?.remove();
  results.set(request.command, result);
  byId("results").append(result.element);
  return result;
}

const withLine = (input, line) => `${(input ?? "").replace(/[^\n]$/, "$&\n")}${line}\n`;

const buttonsOf = (result) => ({
  goTo,
  isOwn: (name) => ownFile(desk.exercise, name),
  more: () => goOn(result, { options: { ...result.sent.options, n: String(result.answers * 2) } }),
  type: (line) => goOn(result, { input: withLine(result.sent.input, line) }),
  endInput: () => goOn(result, { asks: false }),
  rerun: run,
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

function summary({ stopped, asks, problems }, n) {
  const error = problems.find((problem) => problem.severity === "error");
  if (stopped) return say.STOPPED();
  if (asks) return say.PROGRAM_ASKS();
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

function startOver(exercise) {
  if (running) stop();
  for (const result of results.values()) result.element.remove();
  results.clear();
  if (isSame(requestOf(exercise), requestOf(newExercise()))) showFirstView();
}

/** The build ran the first screen's comparison, so it shows before the runtimes are here. */
function showFirstView() {
  begin(requestOf(newExercise())).finish(checked({ html: languages[language].firstView }), {});
}

// Any other result stays in its language, as it would take a run of the student's code to change it.
watchLanguage(() => {
  const first = requestOf(newExercise());
  const result = results.get(first.command);
  if (!result || result === running || !isSame({ ...result.request, language }, first)) return;
  showFirstView();
  show(desk.exercise);
});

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
