// The state graph, with the search spreading over it. Each state is drawn once, however many nodes it has.

const GRAPH_SCALES = [0.62, 1.5];
const graphCamera = new Camera(find("graph"), () => drawGraph(), (target) => pickState(target.closest("[data-state]")?.dataset.state));
let graphLayout = {};

/** What the search has made of each state, and the moves that it has used, as it stands at a step. */
function marksOfTree(step) {
  const kinds = new Map(), values = new Map(), used = new Set(), current = steps.node[step];
  // A state with several nodes looks like the one that comes last here.
  const ranks = data.closed && !practice.isOn ? ["generated", "discarded", "open", "done"] : ["generated", "discarded", "done", "open"];
  const mark = (node, kind) => {
    kinds.set(nodes.state[node], kind);
    if (showsValue) values.set(nodes.state[node], nodes[data.value][node]);
  };
  for (let node = 0; node < nodes.state.length && nodes.born[node] <= step; node++) {
    if (nodes.tree[node] !== nodes.tree[current]) continue;
    const state = nodes.state[node], kind = kindOf(node, step), gain = ranks.indexOf(kind) - ranks.indexOf(kinds.get(state));
    if (gain > 0 || (gain === 0 && showsValue && Number(nodes[data.value][node]) < Number(values.get(state)))) mark(node, kind);
    if (nodes.parent[node] >= 0) used.add(moveKey(nodes.state[nodes.parent[node]], state, nodes.side[node]));
  }
  const path = pathTo(current);
  for (const node of path) mark(node, node === current ? "current" : "path");
  const states = path.map((node) => nodes.state[node]), far = pathTo(meetingAt(step)).map((node) => nodes.state[node]);
  const route = [...states, ...far.reverse()];
  return { kinds, values, used, route: nodes.side[current] ? route.reverse() : route };
}

/** For a search whose nodes cannot be seen: only what it has tested, expanded and been given. */
function marksOfCalls(step) {
  const kinds = new Map(), used = new Set();
  for (let earlier = 1; earlier <= step; earlier++) {
    const state = nodes.state[steps.node[earlier]];
    if (is(earlier, EXPANDED)) kinds.set(state, "done");
    else if (steps.tested[earlier] >= 0 && kinds.get(state) !== "done") kinds.set(state, "tested");
    const given = steps.successors[earlier], notYet = (steps.late[earlier] ?? []).filter((when) => when > step).length;
    for (const successor of given.slice(0, given.length - notYet)) {
      if (!kinds.has(successor)) kinds.set(successor, "generated");
      used.add(moveKey(state, successor, is(earlier, BACKWARDS)));
    }
  }
  kinds.set(nodes.state[steps.node[step]], "current");
  return { kinds, values: new Map(), used, route: [] };
}

const moveKey = (from, to, isBackwards = false) => (isBackwards ? `${to} ${from}` : `${from} ${to}`);

function marksAt(step) {
  const marks = (data.tree ? marksOfTree : marksOfCalls)(step), answer = data.answers[steps.answer[step] - 1];
  const route = answer?.isPath ? answer.path : marks.route;
  for (const state of route) if (marks.kinds.get(state) !== "current") marks.kinds.set(state, "path");
  const goals = new Set(graph.goals.map((n) => graph.states[n]));
  for (let earlier = 1; earlier <= step; earlier++) if (is(earlier, GOAL)) goals.add(nodes.state[steps.tested[earlier]]);
  return { ...marks, goals, onRoute: new Set(route.slice(1).map((state, n) => moveKey(route[n], state))) };
}

function arrowhead(before, tip, size) {
  const angle = Math.atan2(tip.y - before.y, tip.x - before.x);
  const barb = (turn) => `${tip.x - size * Math.cos(angle + turn)} ${tip.y - size * Math.sin(angle + turn)}`;
  return `M${tip.x} ${tip.y}L${barb(0.42)} ${barb(-0.42)}z`;
}

const ground = ({ width, height }) => shape("rect", { x: -width / 2, y: -height / 2, width, height, rx: 4 });

/** A two-way road has no arrowhead, except to show the way that the current path takes it. */
function drawRoad({ a, b, cost, isTwoWay }, n, { used, onRoute }) {
  const [there, back] = [false, true].map((isBack) => moveKey(graph.states[a], graph.states[b], isBack));
  const holds = (moves) => moves.has(there) || (isTwoWay && moves.has(back));
  const kind = holds(onRoute) ? "path" : holds(used) ? "used" : "unused", spot = graphLayout.costs[n];
  const points = isTwoWay && onRoute.has(back) ? graphLayout.courses[n].toReversed() : graphLayout.courses[n];
  const head = isTwoWay && kind !== "path" ? "" : arrowhead(points.at(-3), points.at(-1), kind === "path" ? 10 : 8);
  const line = shape("path", { class: "ex-line", d: `M${points.map(({ x, y }) => `${x} ${y}`).join(" ")}` });
  return {
    kind,
    line: shape("g", { class: `ex-road ex-${kind}` }, line, shape("path", { d: head })),
    label: spot ? shape("g", { class: `ex-cost ex-${kind}`, transform: `translate(${spot.x} ${spot.y})` }, ground(spot), shape("text", { y: 4 }, cost)) : "",
  };
}

function drawState(state, n, { kinds, values, goals }) {
  const place = graphLayout.places[n], value = values.get(state), estimate = graph.estimates[n];
  const box = drawBox(state, kinds.get(state) ?? "unreached", place, { under: hasEstimates && [estimate && `h ${estimate}`], isGoal: goals.has(state), "data-state": state });
  const [left, top] = [-place.width / 2, -place.height / 2];
  if (graph.starts.includes(n)) box.append(shape("path", { class: "ex-start", d: `M${left - 2} 0l-9-6v12z` }));
  if (value && ["open", "current"].includes(kinds.get(state))) {
    const text = `${data.value} ${value}`, width = widthOf(text) * 0.88 + 8;
    box.append(shape("g", { class: "ex-tag", transform: `translate(${left - 5} ${top - TAG_RISE})` }, shape("rect", { width, height: 16, rx: 8 }), shape("text", { x: width / 2, y: 12 }, text)));
  }
  return box;
}

function drawGraph(step = cursor.step) {
  const room = graphCamera.room();
  if (!room) return;
  const key = [room.width, room.height, boxes.hasPictures].join();
  const underWidths = () => graph.estimates.map((estimate) => (hasEstimates ? widthOf(`h ${estimate}`) * 0.92 : 0));
  if (graphLayout.key !== key) graphLayout = { key, ...layOutGraph(room, underWidths()) };
  const marks = marksAt(step), here = graph.states.indexOf(nodes.state[steps.node[step]]);
  if (here >= 0) graphLayout.focus = graphLayout.places[here];
  graphCamera.aim(graphLayout.size, graphLayout.focus ?? graphLayout.places[0], GRAPH_SCALES);
  // In a graph of only what was met, the states still to come would give the answers away.
  const isShown = (n) => graphCamera.sees(graphLayout.places[n]) && (graph.isWhole || !practice.isOn || marks.kinds.has(graph.states[n]));
  const drawn = roads.map((road, n) => drawRoad(road, n, marks)).filter(({ kind }) => kind !== "unused" || graph.isWhole || !practice.isOn);
  const lines = ["unused", "used", "path"].flatMap((kind) => drawn.filter((road) => road.kind === kind).map((road) => road.line));
  graphCamera.show([...lines, ...drawn.map((road) => road.label), ...graph.states.map((state, n) => (isShown(n) ? drawState(state, n, marks) : ""))]);
}
