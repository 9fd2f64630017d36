// Buttons and keys. Keys reach the explorer that has the focus, or the only one on a page of its own.

const [PAN, ROOM_FOR_TWO, ROOM_FOR_TWO_LARGE] = [60, 640, 1000]; // pixels
const HALF_A_PANE = 14; // states
const scrub = find("scrub");
const cameras = { graph: graphCamera, tree: treeCamera };
const nextAnswer = () => steps.answer.findIndex((answer, step) => answer && step > cursor.step);
let timer = null;

function show(step) {
  const end = practice.isOn ? data.practice.questions.length : lastStep;
  cursor.moveTo(clamp(step, 0, end));
  graphCamera.centre = treeCamera.centre = null;
  drawPractice();
  drawPanels(cursor.step);
  drawTree();
  drawGraph();
  scrub.value = cursor.step;
  find("count").textContent = say("STEP_OF", { step: grouped(cursor.step), last: grouped(lastStep) }).join("");
  const idle = { first: !cursor.step, back: !cursor.step, forward: cursor.step === end, answer: nextAnswer() < 0 };
  // Not `disabled`, which would take the focus, and the keys with it, away from the explorer.
  for (const name in idle) button(name).setAttribute("aria-disabled", idle[name]);
}

function pause() {
  clearTimeout(timer);
  timer = null;
  button("play").textContent = words.PLAY;
}

/** Go on until the next answer, or the end. */
function play() {
  const speed = Number(find("speed").value), stride = Math.ceil(speed / 25);
  const stop = nextAnswer() < 0 ? lastStep : nextAnswer();
  button("play").textContent = words.PAUSE;
  timer = setTimeout(play, (1000 * stride) / speed);
  show(Math.min(stop, cursor.step + stride));
  if (cursor.step === stop || !root.isConnected) pause();
}

function jump(step) {
  pause();
  show(step);
}

function showPanes(graphShown, treeShown) {
  for (const [name, isShown] of [["graph", graphShown], ["tree", treeShown]]) {
    find(name).hidden = !isShown;
    button(name).setAttribute("aria-pressed", isShown);
  }
  live.classList.toggle("ex-both", graphShown && treeShown);
  live.classList.toggle("ex-on-map", graphShown && graph.plan === "map");
}

/** One pane always stays, and a narrow screen has room for no more. */
function togglePane(name, other) {
  const isShown = find(name).hidden, isNarrow = live.clientWidth < ROOM_FOR_TWO;
  const shown = { [name]: isShown, [other]: isShown ? !isNarrow : true };
  if (data.tree) showPanes(shown.graph, shown.tree);
}

/** The camera of the pane that a button is in, or for a key every one in view. */
const camerasOf = (pressed) => Object.values(cameras).filter(({ pane }) => (pressed ? pane.contains(pressed) : !pane.hidden));

const actions = {
  first: () => jump(0),
  last: () => practice.isOn || jump(lastStep),
  back: () => jump(cursor.step - 1),
  forward: () => (practice.isAsking() ? revealNode() : jump(cursor.step + 1)),
  answer: () => practice.isOn || (nextAnswer() >= 0 && jump(nextAnswer())),
  play() {
    if (timer || practice.isOn) return pause();
    if (cursor.step === lastStep) show(0);
    play();
  },
  graph: () => togglePane("graph", "tree"),
  tree: () => togglePane("tree", "graph"),
  pictures() {
    boxes.hasPictures = !boxes.hasPictures && Boolean(pictureSize);
    button("pictures").setAttribute("aria-pressed", boxes.hasPictures);
    show(cursor.step);
  },
  practise() {
    practice.isOn = !practice.isOn;
    practice.firstTries.clear();
    button("practise").setAttribute("aria-pressed", practice.isOn);
    jump(practice.isOn ? 0 : cursor.step);
  },
  save() {
    find("saving").hidden = !find("saving").hidden;
    button("save").setAttribute("aria-pressed", !find("saving").hidden);
    if (!traces) showTrace(".tex");
  },
  format: (pressed) => showTrace(pressed.dataset.suffix),
  copy: copyTrace,
  closer: (pressed) => camerasOf(pressed).forEach((camera) => camera.zoomBy(ZOOM_STEP)),
  further: (pressed) => camerasOf(pressed).forEach((camera) => camera.zoomBy(1 / ZOOM_STEP)),
  whole: (pressed) => camerasOf(pressed).forEach((camera) => camera.reset(!camera.isWhole)),
  usual: () => camerasOf().forEach((camera) => camera.reset()),
};
const KEYS = {
  Home: "first", End: "last", ArrowLeft: "back", ArrowRight: "forward", PageUp: "back", PageDown: "forward", " ": "play",
  n: "answer", t: "whole", p: "pictures", g: "graph", "+": "closer", "=": "closer", "-": "further", 0: "usual",
};
const PANS = { ArrowLeft: [PAN, 0], ArrowRight: [-PAN, 0], ArrowUp: [0, PAN], ArrowDown: [0, -PAN] };

function onClick({ target, detail }) {
  const pressed = target.closest("[data-do]"), row = target.closest("tr[data-node]");
  if (pressed) actions[pressed.dataset.do](pressed);
  if (row) pickNode(row.dataset.node);
  // After a click with the mouse, space means play, not that button again.
  if (detail && !target.closest("select, .ex-saving")) live.focus({ preventScroll: true });
  else if (row && !row.isConnected) (root.querySelector("button.ex-name") ?? live).focus({ preventScroll: true });
}

function onKey(event) {
  const { key, target } = event, pan = event.shiftKey && PANS[key], action = KEYS[key] ?? KEYS[key.toLowerCase()];
  if (!(pan || action) || event.ctrlKey || event.metaKey || event.altKey || target.matches("textarea")) return;
  if (key === " " && target.matches("button, select")) return;
  event.preventDefault();
  event.stopPropagation();
  if (pan) camerasOf().forEach((camera) => camera.panBy(...pan));
  else actions[action]();
}

live.addEventListener("click", onClick);
live.addEventListener("keydown", onKey);
if (document.querySelectorAll(".pysearch").length === 1 && root.parentNode === document.body) {
  document.addEventListener("keydown", (event) => event.target === document.body && onKey(event));
}
scrub.addEventListener("input", () => jump(Number(scrub.value)));

scrub.max = lastStep;
live.tabIndex = 0;
live.dataset.lmSuppressShortcuts = "true"; // JupyterLab would take the keys for itself
live.classList.toggle("ex-short-open", nodes.state.length <= lastStep + 3); // few nodes are ever left waiting
const isNeeded = { tree: data.tree, calls: !data.tree, open: data.lists, pictures: pictureSize, practice: data.practice };
for (const part of root.querySelectorAll("[data-if]")) part.hidden = !isNeeded[part.dataset.if];
if (data.value) find("key").append(...say("KEY_NUMBER", { value: data.value }));
find("graph").querySelector("h4").textContent = graph.title;
button("pictures").setAttribute("aria-pressed", boxes.hasPictures);
find("bar").prepend(find("title"));
find("still").remove();
live.style.setProperty("--ex-label", `${longestLabel}px`);
const roomForBoth = graph.states.length > HALF_A_PANE ? ROOM_FOR_TWO_LARGE : ROOM_FOR_TWO;
const isNarrow = live.clientWidth > 0 && live.clientWidth < roomForBoth;
showPanes(isGraphFirst, data.tree && !(isGraphFirst && isNarrow));
show(0);
