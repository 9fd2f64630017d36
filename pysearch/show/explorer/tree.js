// The search tree, growing downwards or to the right, whichever suits its pane. It is laid out
// afresh at each step, and only what is in view is drawn, so a large tree costs little more.

// A tree is shrunk as far as TIGHT to show all of it. A larger one is followed at READABLE.
const [TIGHT, READABLE, LARGEST, SKETCH_BELOW, HEADING] = [0.72, 0.88, 1.5, 0.3, 22];

const treeCamera = new Camera(find("tree"), () => drawTree(), (target) => pickNode(target.closest("[data-node]")?.dataset.node));
const badgeWidth = data.value ? longest(nodes[data.value]) : 0;
const firstAnswer = steps.answer.findIndex(Boolean);
const grownTree = data.tree && layOut(firstAnswer < 0 ? lastStep : firstAnswer);
let laidOut = { step: -1 };

/** For each side and depth, the width of the longest label. */
const labelWidths = [[], []];
nodes.state.forEach((state, node) => {
  const widths = labelWidths[nodes.side[node]], depth = nodes.depth[node];
  widths[depth] = Math.max(widths[depth] ?? 0, widthOf(labelOf(state)));
});

/** The size of a tree that grows in that direction, and the place of each of its nodes. */
function frameOf(layout, isDown) {
  const widest = boxSize(longestLabel, badgeWidth), gap = data.lists === 2 ? 44 : 28;
  const slot = isDown ? widest.width + 9 : widest.height + 7, top = data.lists === 2 ? HEADING : 0;
  const sizes = [], starts = [0];
  for (let level = 0; level < layout.levels; level++) {
    const label = level < layout.forwardLevels ? labelWidths[0][level] : labelWidths[1][layout.levels - 1 - level];
    sizes.push(boxSize(label, badgeWidth));
    starts.push(starts[level] + sizes[level][isDown ? "height" : "width"] + gap);
  }
  const point = (along, across) => (isDown ? { x: across, y: along + top } : { x: along, y: across + top });
  const corner = point(starts.at(-1) - gap, layout.slots * slot);
  const place = (node, level = layout.levelOf(node)) => ({ ...sizes[level], ...point((starts[level] + starts[level + 1] - gap) / 2, slotOf[node] * slot) });
  return { isDown, place, size: { width: corner.x, height: corner.y + top }, divide: point(starts[layout.forwardLevels] - gap / 2, 0) };
}

function branch(from, to, isDown) {
  const [a, b] = (isDown ? from.y < to.y : from.x < to.x) ? [from, to] : [to, from];
  if (isDown) return `M${a.x} ${a.y + a.height / 2}L${b.x} ${b.y - b.height / 2}`;
  const middle = (a.x + b.x) / 2;
  return `M${a.x + a.width / 2} ${a.y}C${middle} ${a.y} ${middle} ${b.y} ${b.x - b.width / 2} ${b.y}`;
}

function drawNode(node, place, step, onPath) {
  const kind = node === steps.node[step] ? "current" : onPath.has(node) ? "path" : kindOf(node, step);
  return drawBox(nodes.state[node], kind, place, {
    under: data.value && [inBold(nodes[data.value][node])],
    isGoal: goalAt[node] <= step,
    tip: valuesOf(node).map(([name, value]) => `${name} = ${value}`).join(", "),
    "data-node": node,
  });
}

/** The ground of a two-way search's backward half, and a name on each side of the divide. */
function drawHalves({ divide, isDown }, { left, right, top, bottom, scale }) {
  const [x, y, inset] = [isDown ? left : divide.x, isDown ? divide.y : top, 10 / scale];
  const name = (text, at) => shape("text", { class: "ex-half", "font-size": 13 / scale, ...at }, text);
  const [ahead, behind] = isDown ? [y > top, y < bottom] : [x > left, x < right];
  return [
    shape("rect", { class: "ex-backward", x, y, width: Math.max(0, right - x), height: Math.max(0, bottom - y) }),
    ahead ? name(words.FORWARDS, { x: left + inset, y: top + 1.8 * inset, "text-anchor": "start" }) : "",
    behind ? name(words.BACKWARDS, { x: right - inset, y: bottom - inset, "text-anchor": "end" }) : "",
  ];
}

function drawNear(frame, view, step, onPath) {
  const edges = ["", ""], drawn = [], far = meetingAt(step);
  for (const node of laidOut.shown) {
    const place = frame.place(node), parent = nodes.parent[node] < 0 ? null : frame.place(nodes.parent[node]);
    if (parent && treeCamera.sees(place, parent)) edges[+onPath.has(node)] += branch(parent, place, frame.isDown);
    if (treeCamera.sees(place)) drawn.push(drawNode(node, place, step, onPath));
  }
  const [ground = "", ...names] = data.lists === 2 ? drawHalves(frame, view) : [];
  const join = far < 0 ? "" : branch(frame.place(steps.node[step]), frame.place(far), frame.isDown);
  treeCamera.show([
    ground,
    shape("path", { class: "ex-edge", d: edges[0] }),
    shape("path", { class: "ex-edge ex-path", d: edges[1] }),
    join && shape("path", { class: "ex-edge ex-join", d: join }, shape("title", {}, words.THEY_MEET)),
    ...drawn,
    ...names,
  ]);
}

/** The shape of a tree too large to read, stretched to the pane. Edges on the same pixels are drawn once. */
function drawSketch(frame, room, step, onPath) {
  const at = (node) => {
    const { x, y } = frame.place(node);
    return `${Math.round(MARGIN + (x * room.width) / frame.size.width)} ${Math.round(MARGIN + (y * room.height) / frame.size.height)}`;
  };
  const edges = [new Set(), new Set()], dots = new Set();
  for (const node of laidOut.shown) {
    if (nodes.parent[node] >= 0) edges[+onPath.has(node)].add(`M${at(nodes.parent[node])}L${at(node)}`);
    if (cursor.isOpen[node]) dots.add(`M${at(node)}h0`);
  }
  if (meetingAt(step) >= 0) edges[1].add(`M${at(steps.node[step])}L${at(meetingAt(step))}`);
  treeCamera.svg.replaceChildren(
    shape("path", { class: "ex-edge ex-fine", d: [...edges[0]].join("") }),
    shape("path", { class: "ex-dots", d: [...dots].join("") }),
    shape("path", { class: "ex-edge ex-path", d: [...edges[1]].join("") }),
    shape("circle", { class: "ex-here", transform: `translate(${at(steps.node[step])})`, r: 6 }));
}

/** The one in which the grown tree is larger or, if it fits in neither, shows more of its levels. */
function directionFor(room) {
  const [right, down] = [false, true].map((isDown) => frameOf(grownTree, isDown).size);
  const [fitRight, fitDown] = [right, down].map((size) => Math.min(1.2, treeCamera.fit(size)));
  if (Math.max(fitRight, fitDown) >= TIGHT) return { isDown: fitDown >= fitRight, isShownWhole: true };
  const [levelsRight, levelsDown] = [room.width / right.width, room.height / down.height].map((share) => Math.min(TIGHT, share));
  return { isDown: levelsDown > levelsRight || (levelsDown === levelsRight && fitDown > fitRight), isShownWhole: false };
}

function drawTree(step = cursor.step) {
  const room = treeCamera.room();
  if (!room || !data.tree) return;
  if (laidOut.step !== step) laidOut = { step, ...layOut(step) };
  const { isDown, isShownWhole } = directionFor(room);
  const frame = frameOf(laidOut, isDown), current = steps.node[step], far = meetingAt(step);
  const here = frame.place(current), next = far >= 0 ? far : steps.added[step][steps.added[step].length >> 1];
  const there = next === undefined ? here : frame.place(next);
  const toward = (a, b, most) => a + clamp((b - a) / 2, -most / 3, most / 3);
  const focus = { x: toward(here.x, there.x, room.width), y: toward(here.y, there.y, room.height) };
  const view = treeCamera.aim(frame.size, focus, [isShownWhole ? TIGHT : READABLE, LARGEST]);
  const onPath = new Set([...pathTo(current), ...pathTo(far)]), bound = boundAt(step);
  find("tree").querySelector("h4").textContent = bound ? say("ROUND", { bound }).join("") : words.TREE;
  if (treeCamera.isWhole && view.scale < SKETCH_BELOW) drawSketch(frame, room, step, onPath);
  else drawNear(frame, view, step, onPath);
}
