// Light up a line and its counterparts; from the head of a clause, the whole clause.
function light(target) {
  for (const lit of root.querySelectorAll(".ps-lit")) lit.classList.remove("ps-lit");
  const line = target?.closest?.("[data-clause]");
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

// A ribbon from each tied line to its counterpart, wherever the browser has wrapped them to.
function drawRibbons() {
  for (const { cells: [left, gap, right] } of root.querySelectorAll(".ps-pair")) {
    const { top, width } = gap.getBoundingClientRect();
    const middle = (line) => {
      const box = line.firstChild.getBoundingClientRect();
      return (box.top + box.bottom) / 2 - top;
    };
    const paths = Array.from(left.querySelectorAll("[data-tie]"), (line) => {
      const { tie, clause } = line.dataset;
      const from = middle(line), to = middle(right.querySelector(`[data-tie="${tie}"]`));
      return `<path class="${line.classList[0]}" data-tie="${tie}" data-clause="${clause}"
        d="M0 ${from}C${width / 2} ${from} ${width / 2} ${to} ${width} ${to}"/>`;
    });
    gap.innerHTML = `<svg>${paths.join("")}</svg>`;
  }
}

new ResizeObserver(drawRibbons).observe(root.querySelector(".ps-listing"));
