// In place of the tree, for a search whose nodes cannot be seen: what it has asked, step by step.

const JOURNAL_ROWS = 200;

function deedsOf(step) {
  const deeds = steps.tested[step] >= 0 ? [words.TESTED] : [];
  if (is(step, EXPANDED)) deeds.push(is(step, BACKWARDS) ? words.EXPANDED_BACKWARDS : words.EXPANDED);
  if (steps.answer[step]) deeds.push(say("ANSWER", { number: steps.answer[step] }).join(""));
  return deeds.join(", ");
}

function drawJournal(current) {
  const rows = [];
  for (let step = Math.max(1, current - JOURNAL_ROWS + 1); step <= current; step++) {
    const moves = steps.successors[step].slice(0, MOST_CHIPS).map((state) => data.states[state]);
    if (is(step, PARTIAL) || steps.successors[step].length > MOST_CHIPS) moves.push("…");
    const cells = [count(step), textOf(steps.node[step]), deedsOf(step), moves.length ? `→ ${moves.join(", ")}` : ""];
    rows.push(element("tr", step === current ? "ex-now" : "", ...cells.map((cell) => element("td", "", cell))));
  }
  const journal = find("journal");
  journal.replaceChildren(element("h4", "", words.SO_FAR), element("table", "", element("tbody", "", ...rows)));
  journal.scrollTop = journal.scrollHeight;
}
