// Everything beside the tree: what happened, the state drawn, the lists, the path.

const [MOST_ROWS, MOST_CHIPS, TRAIL_CHARACTERS] = [60, 24, 170];
const count = (number) => number.toLocaleString("en");
const code = (node) => element("code", "", textOf(node));

/** What a step did, as words and states. */
function story(step) {
  const node = steps.node[step], tested = steps.tested[step], answer = steps.answer[step];
  if (is(step, START)) return [step ? "Start again at " : "Start at ", code(node), "."];
  if (answer) {
    const lead = element("b", "ex-found", `★ Answer ${answer}`);
    const goesOn = is(step, EXPANDED) ? " Then it is expanded." : "";
    return [lead, " ends at ", code(node), `: ${data.answers[answer - 1]}.`, goesOn];
  }
  if (is(step, DISCARDED)) return ["Discard ", code(node), ": it was reached before, or is beyond the bound."];
  const words = [];
  if (tested >= 0) words.push(code(tested), is(step, GOAL) ? " is a goal. " : " is not a goal. ");
  if (!is(step, EXPANDED)) return [...words, is(step, GOAL) ? "" : "It is not expanded."];
  if (!data.lists) return [...words, steps.successors[step].length ? "Try its successors." : "Nothing follows: backtrack."];
  const added = steps.added[step].length;
  words.push("Expand ", tested === node ? "it" : code(node), nodes.side[node] ? " backwards" : "");
  if (data.lists === 2 && steps.answer[step + 1]) {
    return [...words, ": the two searches meet at ", element("code", "", data.states[steps.successors[step].at(-1)]), "."];
  }
  return [...words, `: ${added || "no"} new ${added === 1 ? "node" : "nodes"}.`];
}

function listPanel(name, title, order, list, shown, step) {
  const row = (tag, kind, first, cells) =>
    element("tr", kind, element(tag, "", first), ...cells.map((cell) => element(tag, "", cell)));
  const rows = list.slice(0, shown).map((node) => {
    const isNew = name === "open" && nodes.born[node] === step;
    return row("td", isNew ? "ex-new" : "", textOf(node), data.columns.map((value) => nodes[value][node]));
  });
  const table = element("table", "", element("thead", "", row("th", "", order, data.columns)), element("tbody", "", ...rows));
  const more = list.length > shown ? [element("p", "ex-more", `and ${count(list.length - shown)} more`)] : [];
  const heading = element("h4", "", `${title} `, element("small", "", count(list.length)));
  return element("section", `ex-list ex-list-${name}`, heading, element("div", "ex-scroll", table, ...more));
}

function listPanels(step, path) {
  if (!data.lists) return [listPanel("stack", "Path, as there is no open list", "newest first", [...path].reverse(), MOST_ROWS, step)];
  const titles = data.lists === 1 ? ["Open"] : ["Open, forwards", "Open, backwards"];
  const shown = data.inOrder ?? MOST_ROWS;
  const panels = cursor.open.map((list, side) => listPanel("open", titles[side], "first to last", list, shown, step));
  if (data.closed) panels.push(listPanel("closed", "Closed", "newest first", cursor.closed(), MOST_ROWS, step));
  return panels;
}

function trail(path) {
  const each = textOf(path.at(-1)).length + (data.states[nodes.action[path.at(-1)]]?.length ?? 0) + 3;
  const hidden = Math.max(0, path.length - Math.ceil(TRAIL_CHARACTERS / each));
  const parts = path.slice(hidden).flatMap((node) => {
    const action = data.states[nodes.action[node]];
    const arrow = nodes.side[node] ? " ← " : action === undefined ? " → " : ` ${action} → `;
    return nodes.parent[node] < 0 ? [code(node)] : [arrow, code(node)];
  });
  return hidden ? [`(${count(hidden)} earlier)`, ...parts] : parts;
}

/** All that the problem gave. Those that the procedure did not keep are struck out. */
function successors(step) {
  const given = steps.successors[step], kept = steps.added[step].map((node) => nodes.state[node]);
  // A search that tests as it generates ends at a successor that was never open.
  if (steps.answer[step + 1] && !steps.edits[step + 1].length) kept.push(given.at(-1));
  const chips = given.slice(0, MOST_CHIPS).flatMap((state) => {
    const dropped = data.lists && !kept.includes(state);
    return [element("code", "", dropped ? element("s", "", data.states[state]) : data.states[state]), " "];
  });
  return given.length > MOST_CHIPS ? [...chips, `and ${count(given.length - MOST_CHIPS)} more`] : chips;
}

function drawPanels(step, path) {
  const node = steps.node[step];
  find("story").replaceChildren(...story(step), step === lastStep ? element("span", "ex-ending", ` ${data.ending}`) : "");
  find("values").textContent = valuesOf(node).map(([name, value]) => `${name} ${value}`).join(" · ");
  find("picture").innerHTML = pictureOf(node);
  find("lists").replaceChildren(...listPanels(step, path));
  find("trail").replaceChildren(...trail(path));
  find("successors").replaceChildren(...successors(step));
}
