// Everything beside the drawings: the current state, the lists, the path, the successors.

const [MOST_ROWS, MOST_CHIPS, TRAIL_CHARACTERS] = [60, 24, 130];

/** A list's frame is made once, so that it stays scrolled to where the reader left it. */
function listPanel(name, title) {
  const [total, table, more] = [element("small", ""), element("table", ""), element("p", "ex-more")];
  const frame = element("div", "ex-scroll", table, more);
  find("lists").append(element("section", `ex-list ex-list-${name}`, element("h4", "", `${title} `, total), frame));
  return (headings, rows, length) => {
    const place = frame.scrollTop;
    table.replaceChildren(element("thead", "", tableRow("th", "", headings)), element("tbody", "", ...rows));
    total.textContent = grouped(length);
    more.replaceChildren(...(length > rows.length ? say("MORE", { count: grouped(length - rows.length) }) : []));
    frame.scrollTop = place;
  };
}

const tableRow = (tag, kind, cells) => element("tr", kind, ...cells.map((cell) => element(tag, "", cell)));
const openPanels = data.lists === 2 ? [words.OPEN_FORWARDS, words.OPEN_BACKWARDS] : data.lists ? [words.OPEN] : [];
const fillOpen = openPanels.map((title) => listPanel("open", title));
const fillClosed = data.lists && data.closed && listPanel("closed", words.CLOSED);
const fillStack = data.tree && !data.lists && listPanel("stack", words.STACK);
const fillJournal = !data.tree && listPanel("journal", words.SO_FAR);

function fillNodes(fillPanel, order, list) {
  const rows = list.slice(0, MOST_ROWS).map((node) => tableRow("td", "", [labelOf(nodes.state[node]), ...data.columns.map((name) => nodes[name][node])]));
  fillPanel([order, ...data.columns], rows, list.length);
}

/** In practice, its order would give the answer away, and each node is a button. */
function fillOpenList(list, side, step) {
  const byName = (a, b) => labelOf(nodes.state[a]).localeCompare(labelOf(nodes.state[b]), undefined, { numeric: true }) || nodes.state[nodes.parent[a]] - nodes.state[nodes.parent[b]];
  const shown = practice.isAsking() ? list.toSorted(byName) : list.slice(0, data.inOrder ?? MOST_ROWS);
  const hasDepths = practice.isOn && !data.columns.includes(data.practice.order), columns = hasDepths ? ["depth", ...data.columns] : data.columns;
  const rows = shown.map((node) => {
    const name = element(practice.isAsking() ? "button" : "span", "ex-name", labelOf(nodes.state[node]));
    const isTwin = nodes.parent[node] >= 0 && shown.some((other) => other !== node && nodes.state[other] === nodes.state[node]);
    const parent = isTwin ? element("small", "", ...say("TWIN", { parent: labelOf(nodes.state[nodes.parent[node]]) })) : "";
    const row = tableRow("td", nodes.born[node] === step ? "ex-new" : "", [element("span", "", name, parent), ...columns.map((each) => nodes[each][node])]);
    row.dataset.node = node;
    return row;
  });
  const headings = columns.map((name) => (name === "depth" ? words.DEPTH : name));
  fillOpen[side]([practice.isAsking() ? words.ALPHABETICAL : words.FIRST_TO_LAST, ...headings], rows, list.length);
}

function journalRow(step) {
  const deeds = steps.tested[step] >= 0 ? [words.TESTED] : [];
  if (is(step, EXPANDED)) deeds.push(is(step, BACKWARDS) ? words.EXPANDED_BACKWARDS : words.EXPANDED);
  if (steps.answer[step]) deeds.push(say("ANSWER", { number: steps.answer[step] }).join(""));
  return tableRow("td", "", [`${grouped(step)}.\u00a0${labelOf(nodes.state[steps.node[step]])}`, deeds.join(", ")]);
}

function fillLists(step, path) {
  cursor.open.forEach((list, side) => fillOpenList(list, side, step));
  if (fillClosed) fillNodes(fillClosed, words.NEWEST_FIRST, cursor.closed());
  if (fillStack) fillNodes(fillStack, words.NEWEST_FIRST, path.toReversed());
  if (fillJournal) fillJournal([words.NEWEST_FIRST, ""], Array.from({ length: Math.min(step, MOST_ROWS) }, (_, n) => journalRow(step - n)), step);
}

/** An answer's own path or, where there is a tree, the path to the current node. */
function trail(step, path) {
  const answer = data.answers[steps.answer[step] - 1];
  if (!answer && !data.tree) return [];
  const states = answer?.path ?? path.map((node) => nodes.state[node]);
  const actions = answer?.actions ?? path.slice(1).map((node) => nodes.action[node]);
  const each = labelOf(states.at(-1)).length + (data.states[actions.at(-1)]?.length ?? 0) + 3;
  const hidden = Math.max(0, states.length - Math.ceil(TRAIL_CHARACTERS / each));
  const parts = states.slice(hidden).flatMap((state, index) => {
    const action = data.states[actions[hidden + index - 1]];
    const arrow = !answer && nodes.side[path[0]] ? " ← " : action === undefined ? " → " : ` ${action} → `;
    return hidden + index ? [arrow, term(state)] : [term(state)];
  });
  return hidden ? [...say("EARLIER", { count: grouped(hidden) }), ...parts] : parts;
}

/** All that the problem gave. Those that the procedure did not keep are struck out. */
function successors(step) {
  const given = steps.successors[step], kept = steps.added[step].map((node) => nodes.state[node]);
  if (meetingAt(step) >= 0) kept.push(given.at(-1)); // where the two searches meet
  const decided = data.lists && !(step === lastStep && data.unfinished);
  const chips = given.slice(0, MOST_CHIPS).flatMap((state) => {
    const dropped = decided && !kept.includes(state);
    return [element("code", "", dropped ? element("s", "", labelOf(state)) : labelOf(state)), " "];
  });
  if (given.length > MOST_CHIPS) chips.push(...say("MORE", { count: grouped(given.length - MOST_CHIPS) }), " ");
  return is(step, PARTIAL) ? [...chips, `… ${words.PARTIAL}`] : chips;
}

function drawPanels(step) {
  const node = steps.node[step], state = nodes.state[node], path = pathTo(node);
  find("story").replaceChildren(...spaced(story(step)), step === lastStep ? element("span", "ex-ending", ` ${data.ending}`) : "");
  find("values").textContent = valuesOf(node).map(([name, value]) => `${name} ${value}`).join(" · ");
  if (data.pictures) find("picture").innerHTML = pictureOf(state);
  else find("picture").replaceChildren(element("span", "ps-term", data.states[state]));
  fillLists(step, path);
  find("trail").replaceChildren(...trail(step, path));
  find("successors").replaceChildren(...successors(step));
}
