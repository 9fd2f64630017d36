// Buttons, keys and dragging. Keys reach only the explorer that has the focus.

const [live, scrub] = [find("live"), find("scrub")];
const nextAnswer = () => steps.answer.findIndex((answer, step) => answer && step > cursor.step);
let timer = null;

function show(step) {
  cursor.moveTo(Math.max(0, Math.min(lastStep, step)));
  view.dx = view.dy = 0;
  const path = pathTo(steps.node[cursor.step]);
  drawPanels(cursor.step, path);
  redrawTree();
  scrub.value = cursor.step;
  find("count").textContent = say("STEP_OF", { step: count(cursor.step), last: count(lastStep) }).join("");
  const idle = { first: !cursor.step, back: !cursor.step, forward: cursor.step === lastStep, answer: nextAnswer() < 0 };
  // Not `disabled`, which would take the focus, and the keys with it, away from the explorer.
  for (const name in idle) button(name).setAttribute("aria-disabled", idle[name]);
}

const redrawTree = () => (data.tree ? drawTree(cursor.step, pathTo(steps.node[cursor.step])) : drawJournal(cursor.step));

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

const actions = {
  first: () => jump(0),
  last: () => jump(lastStep),
  back: () => jump(cursor.step - 1),
  forward: () => jump(cursor.step + 1),
  answer: () => nextAnswer() >= 0 && jump(nextAnswer()),
  play() {
    if (timer) return pause();
    if (cursor.step === lastStep) show(0);
    play();
  },
  pictures() {
    usePictures(!view.pictures);
    redrawTree();
  },
  overview() {
    view.overview = !view.overview;
    button("overview").setAttribute("aria-pressed", view.overview);
    redrawTree();
  },
};
const KEYS = { Home: "first", End: "last", ArrowLeft: "back", ArrowRight: "forward", PageUp: "back", PageDown: "forward", " ": "play", n: "answer", t: "overview", p: "pictures" };

live.addEventListener("click", (event) => {
  const pressed = event.target.closest("[data-do]");
  if (pressed) actions[pressed.dataset.do]();
  // After a click with the mouse, space means play, not that button again.
  if (event.detail && !event.target.closest("select")) live.focus({ preventScroll: true });
});
live.addEventListener("keydown", (event) => {
  const action = KEYS[event.key] ?? KEYS[event.key.toLowerCase()];
  if (!action || event.ctrlKey || event.metaKey || event.altKey || event.target.matches("select")) return;
  if (event.key === " " && event.target.matches("button")) return;
  event.preventDefault();
  event.stopPropagation();
  actions[action]();
});
scrub.addEventListener("input", () => jump(Number(scrub.value)));
find("canvas").addEventListener("pointermove", (event) => {
  if (event.buttons !== 1) return;
  view.dx += event.movementX;
  view.dy += event.movementY;
  redrawTree();
});

scrub.max = lastStep;
live.tabIndex = 0;
live.dataset.lmSuppressShortcuts = "true"; // JupyterLab would take the keys for itself
if (!data.lists) find("if-open").remove();
if (!pictureSize) button("pictures").hidden = true;
if (data.value) find("key").append(...say("KEY_NUMBER", { value: data.value }));
find("still").remove();
usePictures(longestLabel > LONG_LABEL);
if (data.tree) {
  new ResizeObserver(redrawTree).observe(find("canvas"));
} else {
  find("canvas").style.display = find("legend").style.display = "none";
  find("tree").prepend(element("div", "ex-journal"));
}
show(0);
