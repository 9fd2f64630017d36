// Everything beside the tree: what happened, the state drawn, the lists, the path.

const [MOST_ROWS, MOST_CHIPS, TRAIL_CHARACTERS] = [60, 24, 170];
const count = (number) => number.toLocaleString("en");
const term = (state) => element("code", "", data.states[state]);
const code = (node) => term(nodes.state[node]);

/** What a step did, as a list of sentences. */
function story(step) {
  const node = steps.node[step], tested = steps.tested[step], state = code(node);
  if (is(step, START)) {
    const start = say(!data.tree ? "BEGINS" : step ? "START_AGAIN" : "START", { state });
    return step in data.bounds ? [start, say("BOUND", { bound: data.bounds[step] })] : [start];
  }
  if (steps.answer[step]) return [answerStory(steps.answer[step]), ...(is(step, EXPANDED) ? [say("THEN_EXPANDED")] : [])];
  if (is(step, DISCARDED)) return [fill(data.discards[step], { state })];
  if (step === lastStep && data.unfinished) return [[element("b", data.broken ? "ex-broken" : "", ...say("UNFINISHED", { state }))]];
  const sentences = tested >= 0 ? [say(is(step, GOAL) ? "IS_GOAL" : "IS_NO_GOAL", { state: code(tested) })] : [];
  if (is(step, EXPANDED)) sentences.push(expansionStory(step, state));
  else if (data.tree && !is(step, GOAL)) sentences.push(say("NOT_EXPANDED"));
  return sentences;
}

function answerStory(number) {
  const { path, measures, isPath } = data.answers[number - 1];
  const answer = element("b", "ex-found", ...say("ANSWER", { number }));
  return say(isPath ? "ENDS_AT" : "NO_PATH", { answer, state: term(path.at(-1)), measures });
}

function expansionStory(step, state) {
  const given = steps.successors[step], backwards = is(step, BACKWARDS);
  if (!data.tree) return say(backwards ? "ASKS_BACKWARDS" : "ASKS_FORWARDS", { state });
  if (!data.lists) return say(given.length ? "TRY_SUCCESSORS" : "BACKTRACK");
  if (data.lists === 2 && steps.answer[step + 1]) return say("MEET", { state, meeting: term(given.at(-1)) });
  const name = backwards ? "EXPAND_BACKWARDS" : steps.tested[step] === steps.node[step] ? "EXPAND_IT" : "EXPAND";
  return say(name, { state, nodes: data.newNodes[steps.added[step].length] });
}

function listPanel(name, title, order, list, shown, step) {
  const row = (tag, kind, first, cells) =>
    element("tr", kind, element(tag, "", first), ...cells.map((cell) => element(tag, "", cell)));
  const rows = list.slice(0, shown).map((node) => {
    const isNew = name === "open" && nodes.born[node] === step;
    return row("td", isNew ? "ex-new" : "", textOf(node), data.columns.map((value) => nodes[value][node]));
  });
  const table = element("table", "", element("thead", "", row("th", "", order, data.columns)), element("tbody", "", ...rows));
  const more = list.length > shown ? [element("p", "ex-more", ...say("MORE", { count: count(list.length - shown) }))] : [];
  const heading = element("h4", "", `${title} `, element("small", "", count(list.length)));
  return element("section", `ex-list ex-list-${name}`, heading, element("div", "ex-scroll", table, ...more));
}

function listPanels(step, path) {
  if (!data.tree) return [];
  if (!data.lists) return [listPanel("stack", words.STACK, words.NEWEST_FIRST, [...path].reverse(), MOST_ROWS, step)];
  const titles = data.lists === 1 ? [words.OPEN] : [words.OPEN_FORWARDS, words.OPEN_BACKWARDS];
  const shown = data.inOrder ?? MOST_ROWS;
  const panels = cursor.open.map((list, side) => listPanel("open", titles[side], words.FIRST_TO_LAST, list, shown, step));
  if (data.closed) panels.push(listPanel("closed", words.CLOSED, words.NEWEST_FIRST, cursor.closed(), MOST_ROWS, step));
  return panels;
}

/** An answer's own path or, where there is a tree, the path to the current node. */
function trail(step, path) {
  const answer = data.answers[steps.answer[step] - 1];
  if (!answer && !data.tree) return [];
  const states = answer?.path ?? path.map((node) => nodes.state[node]);
  const actions = answer?.actions ?? path.slice(1).map((node) => nodes.action[node]);
  const each = data.states[states.at(-1)].length + (data.states[actions.at(-1)]?.length ?? 0) + 3;
  const hidden = Math.max(0, states.length - Math.ceil(TRAIL_CHARACTERS / each));
  const parts = states.slice(hidden).flatMap((state, index) => {
    const action = data.states[actions[hidden + index - 1]];
    const arrow = !answer && nodes.side[path[0]] ? " ← " : action === undefined ? " → " : ` ${action} → `;
    return hidden + index ? [arrow, term(state)] : [term(state)];
  });
  return hidden ? [...say("EARLIER", { count: count(hidden) }), ...parts] : parts;
}

/** All that the problem gave. Those that the procedure did not keep are struck out. */
function successors(step) {
  const given = steps.successors[step], kept = steps.added[step].map((node) => nodes.state[node]);
  if (data.lists === 2 && steps.answer[step + 1]) kept.push(given.at(-1)); // where the two searches meet
  const decided = data.lists && !(step === lastStep && data.unfinished);
  const chips = given.slice(0, MOST_CHIPS).flatMap((state) => {
    const dropped = decided && !kept.includes(state);
    return [element("code", "", dropped ? element("s", "", data.states[state]) : data.states[state]), " "];
  });
  if (given.length > MOST_CHIPS) chips.push(...say("MORE", { count: count(given.length - MOST_CHIPS) }), " ");
  return is(step, PARTIAL) ? [...chips, `… ${words.PARTIAL}`] : chips;
}

function drawPanels(step, path) {
  const node = steps.node[step], sentences = story(step).flatMap((sentence, index) => (index ? [" ", ...sentence] : sentence));
  find("story").replaceChildren(...sentences, step === lastStep ? element("span", "ex-ending", ` ${data.ending}`) : "");
  find("values").textContent = valuesOf(node).map(([name, value]) => `${name} ${value}`).join(" · ");
  find("picture").innerHTML = pictureOf(node);
  find("lists").replaceChildren(...listPanels(step, path));
  find("trail").replaceChildren(...trail(step, path));
  find("successors").replaceChildren(...successors(step));
}
