// A node of the tree or a state of the graph: a box with a term or a picture, and a line under it.

const [CHARACTER, LINE] = [7.9, 15];
const READABLE_GRAPH = 5000; // pixels, if all its states stood in a row
const [PICTURE_WIDTH, PICTURE_HEIGHT] = [150, 104]; // at most

const widthOf = (text) => [...text].length * CHARACTER;
const longest = (texts) => texts.reduce((most, text) => Math.max(most, widthOf(text)), 0);
const longestLabel = longest(nodes.state.map(labelOf));
const pictureSize = data.graph.plan === "map" ? null : smallPicture();
const isGraphFirst = !data.tree || (data.graph.isWhole && (data.graph.states.length * (longestLabel + 50) <= READABLE_GRAPH || data.graph.plan === "grid"));
// Pictures take more room than short terms, and a graph has less to spare than a tree.
const boxes = { hasPictures: Boolean(pictureSize) && longestLabel > (isGraphFirst ? 18 : 12) * CHARACTER };

/** The size of a state's picture inside a box, or null if it has none that can be scaled. */
function smallPicture() {
  const holder = element("div", "");
  holder.innerHTML = pictureOf(nodes.state[0]);
  const box = holder.firstChild?.viewBox?.baseVal;
  if (!box?.width) return null;
  const scale = Math.min(1, PICTURE_WIDTH / box.width, PICTURE_HEIGHT / box.height);
  return { width: box.width * scale, height: box.height * scale };
}

/** For a label, and a line under it, of those widths. */
function boxSize(label, under) {
  const content = boxes.hasPictures ? pictureSize : { width: label + 6, height: LINE + 2 };
  return { width: Math.max(content.width, under, 18) + 10, height: content.height + 8 + (under ? LINE : 0) };
}

function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const name in attributes) made.setAttribute(name, attributes[name]);
  made.append(...children);
  return made;
}

function contentOf(state, top, bottom) {
  const picture = boxes.hasPictures ? pictureOf(state) : "";
  if (!picture.startsWith("<svg")) return shape("text", { y: (top + bottom) / 2 + 4.5 }, labelOf(state));
  const holder = shape("g", { transform: `translate(${-pictureSize.width / 2} ${top + 4})` });
  holder.innerHTML = picture;
  for (const side in pictureSize) holder.firstChild.setAttribute(side, pictureSize[side]);
  return holder;
}

/** `place` is its centre and size. `under` is a list of texts or shapes, or null. */
function drawBox(state, kind, { x, y, width, height }, { under, isGoal, tip = "", ...attributes }) {
  const [top, bottom] = [-height / 2, height / 2];
  return shape("g", { class: `ex-node ex-${kind}${boxes.hasPictures ? " ex-pictured" : ""}`, transform: `translate(${x} ${y})`, ...attributes },
    shape("title", {}, `${data.states[state]}\n${tip}`),
    shape("rect", { x: -width / 2, y: top, width, height, rx: 7 }),
    contentOf(state, top, under ? bottom - LINE : bottom),
    under ? shape("text", { y: bottom - 6, class: "ex-under" }, ...under) : "",
    isGoal ? shape("text", { x: width / 2, y: top + 6, class: "ex-star" }, "★") : "");
}

const inBold = (text) => shape("tspan", { class: "ex-badge" }, text);

/** What a node is at a step, if it is not on the current path. */
function kindOf(node, step) {
  if (cursor.isOpen[node]) return "open";
  return discardedAt[node] <= step ? "discarded" : takenAt[node] <= step ? "done" : "generated";
}
