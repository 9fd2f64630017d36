// The search tree, growing to the right. It is laid out afresh at each step, and only what is in
// view is drawn, so a large tree costs little more than a small one.

const [CHARACTER, MARGIN, LONG_LABEL, LONGEST_LABEL] = [7.3, 12, 12, 26];
const [SMALLEST_SCALE, LARGEST_SCALE] = [0.75, 1.35];
const [PICTURE_WIDTH, PICTURE_HEIGHT] = [110, 54]; // at most

const shorten = (text) => (text.length > LONGEST_LABEL ? `${text.slice(0, LONGEST_LABEL - 1)}…` : text);
const badgeOf = (node) => (data.value ? nodes[data.value][node] : "");
const longest = (texts) => texts.reduce((most, text) => Math.max(most, [...shorten(text)].length), 1);
const badgeWidth = data.value ? (longest(nodes[data.value]) + 1) * CHARACTER : 0;
const longestLabel = longest(nodes.state.map((state) => data.states[state]));
const pictureSize = smallPicture(element("div", ""));

const view = { overview: false, pictures: false, dx: 0, dy: 0 }; // dx, dy: how far it was dragged
let boxWidth, boxHeight, gap, column, row;

/** The size of a state's picture inside a node, or null if it has none that can be scaled. */
function smallPicture(holder) {
  holder.innerHTML = pictureOf(0);
  const box = holder.firstChild?.viewBox?.baseVal;
  if (!box?.width) return null;
  const scale = Math.min(PICTURE_WIDTH / box.width, PICTURE_HEIGHT / box.height);
  return { width: box.width * scale, height: box.height * scale };
}

function usePictures(wanted) {
  view.pictures = wanted && pictureSize !== null;
  boxWidth = (view.pictures ? pictureSize.width + 9 : longestLabel * CHARACTER + 16) + badgeWidth;
  boxHeight = view.pictures ? pictureSize.height + 8 : 23;
  gap = view.pictures ? 34 : 26;
  [column, row] = [boxWidth + gap, boxHeight + 6];
  button("pictures").setAttribute("aria-pressed", view.pictures);
}

function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const name in attributes) made.setAttribute(name, attributes[name]);
  made.append(...children);
  return made;
}

function contentOf(node) {
  if (!view.pictures || !pictureOf(node).startsWith("<svg")) return shape("text", { x: 8, y: 4 }, shorten(textOf(node)));
  const holder = shape("g", { transform: `translate(4.5 ${-pictureSize.height / 2})` });
  holder.innerHTML = pictureOf(node);
  for (const side in pictureSize) holder.firstChild.setAttribute(side, pictureSize[side]);
  return holder;
}

function drawNode(node, x, y, step, onPath) {
  let kind = cursor.isOpen[node] ? "open" : discardedAt[node] <= step ? "discarded" : "done";
  if (onPath.has(node)) kind = node === steps.node[step] ? "current" : "path";
  const details = valuesOf(node).map(([name, value]) => `${name} = ${value}`).join(", ");
  return shape("g", { class: `ex-node ex-${kind}${view.pictures ? " ex-pictured" : ""}`, transform: `translate(${x} ${y})`, "data-node": node },
    shape("title", {}, `${textOf(node)}\n${details}`),
    shape("rect", { y: -boxHeight / 2, width: boxWidth, height: boxHeight, rx: 6 }),
    contentOf(node),
    shape("text", { x: boxWidth - 7, y: 4, class: "ex-badge" }, badgeOf(node)),
    shape("text", { x: boxWidth + 3, y: 8 - boxHeight / 2, class: "ex-star" }, goalAt[node] <= step ? "★" : ""));
}

/** Where the view begins along one axis: centred on the tree if it fits, else on `focus`. */
function origin(size, room, focus, dragged) {
  if (size <= room) return (size - room) / 2;
  return Math.max(0, Math.min(size - room, Math.max(0, Math.min(size - room, focus - room / 2)) - dragged));
}

function drawNear(svg, layout, step, room, onPath) {
  const fit = Math.min(room.width / layout.width, room.height / layout.height);
  const scale = Math.max(SMALLEST_SCALE, Math.min(LARGEST_SCALE, fit));
  const [width, height, current] = [room.width / scale, room.height / scale, steps.node[step]];
  const left = origin(layout.width, width, (nodes.depth[current] + 0.5) * column, view.dx / scale);
  const top = origin(layout.height, height, row * rowOf[current], view.dy / scale);
  const edges = ["", ""], boxes = [];
  for (const node of layout.shown) {
    const x = nodes.depth[node] * column - left, y = row * rowOf[node] - top, parent = nodes.parent[node];
    if (x < -column || x > width + column) continue;
    const from = parent < 0 ? y : row * rowOf[parent] - top;
    if (Math.max(y, from) < -row || Math.min(y, from) > height + row) continue;
    if (parent >= 0) edges[+onPath.has(node)] += `M${x - gap} ${from}C${x - gap / 2} ${from} ${x - gap / 2} ${y} ${x} ${y}`;
    if (y > -row && y < height + row) boxes.push(drawNode(node, x, y, step, onPath));
  }
  svg.replaceChildren(shape("g", { transform: `translate(${MARGIN} ${MARGIN}) scale(${scale})` },
    shape("path", { class: "ex-edge", d: edges[0] }),
    shape("path", { class: "ex-edge ex-path", d: edges[1] }), ...boxes));
  svg.classList.toggle("ex-draggable", fit < SMALLEST_SCALE);
}

/** The shape of the whole tree, without labels. Edges that fall on the same pixels are drawn once. */
function drawWhole(svg, layout, step, room, onPath) {
  const xOf = (node) => Math.round(MARGIN + ((nodes.depth[node] * column + boxWidth / 2) * room.width) / layout.width);
  const yOf = (node) => Math.round(MARGIN + (row * rowOf[node] * room.height) / layout.height);
  const edges = [new Set(), new Set()], dots = new Set(), current = steps.node[step];
  for (const node of layout.shown) {
    const parent = nodes.parent[node], at = `${xOf(node)} ${yOf(node)}`;
    if (parent >= 0) edges[+onPath.has(node)].add(`M${xOf(parent)} ${yOf(parent)}L${at}`);
    if (cursor.isOpen[node]) dots.add(`M${at}h0`);
  }
  svg.replaceChildren(
    shape("path", { class: "ex-edge ex-fine", d: [...edges[0]].join("") }),
    shape("path", { class: "ex-dots", d: [...dots].join("") }),
    shape("path", { class: "ex-edge ex-path", d: [...edges[1]].join("") }),
    shape("circle", { class: "ex-here", cx: xOf(current), cy: yOf(current), r: 6 }));
}

const measured = ({ shown, columns, rows }) => ({ shown, width: columns * column - gap + 14, height: rows * row });

function drawTree(step, path) {
  const canvas = find("canvas");
  const room = { width: canvas.clientWidth - 2 * MARGIN, height: canvas.clientHeight - 2 * MARGIN };
  if (room.width <= 0) return; // not on screen yet
  (view.overview ? drawWhole : drawNear)(canvas.firstChild, measured(layOut(step)), step, room, new Set(path));
}
