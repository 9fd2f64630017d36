// The recorded run, and a cursor that moves through it by applying or undoing each step's edits.

const data = JSON.parse(root.querySelector(".ex-data").textContent);
const { nodes, steps, words } = data; // nodes and steps are each a set of columns
const lastStep = steps.node.length - 1;
const [START, GOAL, EXPANDED, CLOSES, DISCARDED, PARTIAL, BACKWARDS] = [1, 2, 4, 8, 16, 32, 64];

const is = (step, flag) => (steps.flags[step] & flag) !== 0;
const labelOf = (state) => data.labels[state] ?? data.states[state];
const pictureOf = (state) => data.pictures?.[state].map((piece) => data.pieces[piece]).join("") ?? "";
const valuesOf = (node) => data.columns.map((name) => [name, nodes[name][node]]).filter(([, value]) => value);

function pathTo(node) {
  const path = [];
  for (; node >= 0; node = nodes.parent[node]) path.push(node);
  return path.reverse();
}

/** For each node, the first step at which `picks` names it. */
function firstSteps(picks) {
  const first = new Int32Array(nodes.state.length).fill(lastStep + 1);
  for (let step = lastStep; step >= 0; step--) if (picks(step) >= 0) first[picks(step)] = step;
  return first;
}
const discardedAt = firstSteps((step) => (is(step, DISCARDED) ? steps.node[step] : -1));
const takenAt = firstSteps((step) => (is(step, START) ? -1 : steps.node[step]));
const goalAt = firstSteps((step) => (is(step, GOAL) ? steps.tested[step] : -1));

/** The bound of the round that a step is in, if it has one. */
function boundAt(step) {
  while (!is(step, START)) step--;
  return data.bounds[step];
}

/** If a two-way search meets at this step, or answers just after: the node on the far side. */
function meetingAt(step) {
  if (steps.answer[step]) step--;
  if (data.lists < 2 || !steps.answer[step + 1]) return -1;
  const near = steps.node[step], state = steps.successors[step].at(-1);
  return nodes.state.findIndex((each, node) => each === state && nodes.tree[node] === nodes.tree[near] && nodes.side[node] !== nodes.side[near]);
}

const cursor = {
  step: -1,
  open: Array.from({ length: data.lists }, () => []),
  isOpen: new Uint8Array(nodes.state.length),

  moveTo(target) {
    while (this.step < target) {
      const edits = steps.edits[++this.step];
      for (let i = 0; i < edits.length; i += 2) this.edit(edits[i], edits[i + 1]);
    }
    while (this.step > target) {
      const edits = steps.edits[this.step--];
      for (let i = edits.length - 2; i >= 0; i -= 2) this.edit(edits[i], edits[i + 1]);
    }
  },

  /** A node that is open leaves, and any other enters: so an edit undoes itself. */
  edit(node, position) {
    const list = this.open[nodes.side[node]];
    if (this.isOpen[node]) list.splice(position, 1);
    else list.splice(position, 0, node);
    this.isOpen[node] ^= 1;
  },

  /** The nodes closed since the latest start, newest first, one for each state. */
  closed() {
    const seen = new Set(), closed = [];
    for (let step = this.step; !is(step, START); step--) {
      const node = steps.node[step];
      if (is(step, CLOSES) && !seen.has(nodes.state[node])) {
        seen.add(nodes.state[node]);
        closed.push(node);
      }
    }
    return closed;
  },
};

/** An element. Children that are strings become text, never markup. */
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/** A sentence of the catalogue, as a list of its words and of the texts or elements in its fields. */
const fill = (sentence, fields) => sentence.split(/\{(\w+)\}/).map((part, index) => (index % 2 ? fields[part] : part));
const say = (name, fields = {}) => fill(words[name], fields);

const term = (state) => element("code", "", labelOf(state));
const spaced = (sentences) => sentences.flatMap((sentence, index) => (index ? [" ", ...sentence] : sentence));
const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

const find = (name) => root.querySelector(`.ex-${name}`);
const button = (name) => root.querySelector(`[data-do="${name}"]`);

const live = find("live");
live.innerHTML = find("template").textContent;
