// Light up a line and its counterparts; from the head of a clause, the whole clause.
function light(target) {
  for (const lit of root.querySelectorAll(".ps-lit")) lit.classList.remove("ps-lit");
  const line = target?.closest?.("[data-tie]");
  if (!line || !root.contains(line)) return;
  const pair = line.closest(".ps-pair");
  const isHead = "head" in line.dataset && pair.cells[0].contains(line);
  const lines = isHead
    ? pair.cells[0].querySelectorAll(`[data-clause="${line.dataset.clause}"]`)
    : [line];
  const ties = new Set(Array.from(lines, (each) => each.dataset.tie));
  for (const each of pair.querySelectorAll("[data-tie]")) {
    const otherClause = isHead && !pair.cells[2].contains(each)
      && each.dataset.clause !== line.dataset.clause;
    if (ties.has(each.dataset.tie) && !otherClause) each.classList.add("ps-lit");
  }
}

root.addEventListener("mouseover", (event) => light(event.target));
root.addEventListener("mouseleave", () => light(document.activeElement));
root.addEventListener("focusin", (event) => light(event.target));
root.addEventListener("focusout", () => light(null));
