// The buttons, the scrubber and the keys, which all move one position along the timeline.
const PLAY_MILLISECONDS = 600;
const SHORT_SOURCE = 14;  // lines
const KEYS = {
  ArrowLeft: "back", ArrowRight: "into", ArrowDown: "over", ArrowUp: "out", Home: "first", End: "last",
  t: "test", T: "lastTest", a: "answer", A: "lastAnswer", p: "play", P: "play",
};

async function unpacked(text) {
  const bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

function start({ frame, words, steps, meetings, sides: data }) {
  const view = Object.assign(element("div", ""), { className: "st-live", innerHTML: frame, tabIndex: 0 });
  view.dataset.lmSuppressShortcuts = true;  // JupyterLab leaves these keys to us.
  root.querySelector(".st-still").replaceWith(view);
  const sides = Array.from(view.querySelectorAll("section"), (each, i) => new Side(each, data[i], words));
  const scrubber = view.querySelector("input"), banner = view.querySelector(".st-banner");
  const last = steps.length - 1;
  let now = 0, lead = 0, player = null;

  const moment = (step, side) => sides[side].at(steps[step][side]);
  const hasMoved = (step, side) => step === 0 || steps[step][side] !== steps[step - 1][side];
  const isAnswer = (step) => meetings[step]?.[0] === "answer";

  function next(isStop, direction = 1) {
    let step = now + direction;
    while (step > 0 && step < last && !isStop(step)) step += direction;
    return step;
  }

  // To the leading side's next moment that is no deeper than this, unless an answer comes first.
  function upTo(depth) {
    return next((step) => isAnswer(step) || (hasMoved(step, lead) && moment(step, lead).depth <= depth));
  }

  function announcement() {
    if (meetings[now]) return meetings[now];
    const backtracks = moment(now, 0).port === "redo" && moment(now, 1).port === "resume";
    if (backtracks && hasMoved(now, 0) && hasMoved(now, 1)) return ["redo", words.together];
    return ["", now ? words.between : words.begin];
  }

  function go(step) {
    now = scrubber.value = Math.max(0, Math.min(last, step));
    sides.forEach((side, i) => side.show(steps[now][i], hasMoved(now, i)));
    [banner.dataset.kind, banner.textContent] = announcement();
    view.querySelector("output").textContent = fill(words.position, { step: now, last });
    for (const button of view.querySelectorAll("button")) {
      button.ariaDisabled = now === (button.dataset.do === "back" ? 0 : last);
    }
    if (now === last) play(false);
  }

  function play(isOn) {
    clearInterval(player);
    const tick = () => (view.isConnected ? go(now + 1) : play(false));
    player = isOn ? setInterval(tick, PLAY_MILLISECONDS) : null;
    view.querySelector("[data-do=play] span").textContent = isOn ? words.pause : words.play;
  }

  const targets = {
    back: () => now - 1,
    into: () => now + 1,
    over: () => upTo(moment(now, lead).depth),
    out: () => upTo(moment(now, lead).depth - 1),
    first: () => 0,
    last: () => last,
    test: () => next((step) => meetings[step]),
    lastTest: () => next((step) => meetings[step], -1),
    answer: () => next(isAnswer),
    lastAnswer: () => next(isAnswer, -1),
  };

  function act(action) {
    play(action === "play" && !player && now < last);
    if (action !== "play") go(targets[action]());
  }

  function letLead(side) {
    lead = side;
    sides.forEach(({ section }, i) => section.classList.toggle("st-leads", i === lead));
  }

  view.addEventListener("click", ({ target }) => {
    const side = sides.findIndex(({ section }) => section.contains(target));
    const began = target.closest("li")?.dataset.moment, button = target.closest("button");
    if (side >= 0) letLead(side);
    if (began) go(steps.findIndex((step) => step[side] === Number(began)));
    if (button) act(button.dataset.do);
  });
  scrubber.addEventListener("input", () => { play(false); go(scrubber.valueAsNumber); });
  const isAlone = root.parentElement === document.body && !root.nextElementSibling && !root.previousElementSibling;
  (isAlone ? document : view).addEventListener("keydown", (event) => {
    if (!KEYS[event.key] || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    act(KEYS[event.key]);
  });

  scrubber.max = last;
  const marks = Object.entries(meetings).filter(([, [kind]], _, all) => kind !== "test" || all.length < 80);
  for (const [step, [kind]] of marks) {
    const mark = view.querySelector(".st-scrub div").appendChild(element("i", ""));
    mark.dataset.kind = kind;
    mark.style.left = `${100 * step / Math.max(last, 1)}%`;
  }
  view.classList.toggle("st-alone", isAlone);
  view.classList.toggle("st-short", sides.every(({ rows }) => rows.length <= SHORT_SOURCE));
  letLead(0);
  go(0);
}

unpacked(root.querySelector(".st-data").textContent).then(start);
