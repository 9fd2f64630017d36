// One program's column: its source, its port, its variables, its stack and what waits.
const MOST_FRAMES = 40;

function fill(sentence, fields) {
  return sentence.replace(/\{(\w+)[^}]*\}/g, (_, name) => grouped(fields[name]));
}

function element(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text });
}

class Side {
  constructor(section, { listing, moments, shared, ports }, words) {
    Object.assign(this, { section, ports, words });
    this.source = section.querySelector(".st-source");
    this.source.innerHTML = listing;
    this.rows = this.source.querySelectorAll("p");
    this.moments = moments.map(([port, row, text, caller, variables, waiting, allWaiting]) => ({
      port: shared[port], row, text: shared[text], caller, allWaiting,
      variables: shared[variables].map((each) => shared[each]),
      waiting: shared[waiting].map((each) => shared[each]),
    }));
    for (const moment of this.moments) moment.depth = this.depthBelow(moment.caller);
    const { row, variables } = this.moments.at(-1) ?? { row: -1, variables: [] };
    this.end = { port: "end", row, text: "", caller: -1, depth: 0, variables, waiting: [], allWaiting: 0 };
  }

  depthBelow(caller) {
    return caller < 0 ? 0 : this.moments[caller].depth + 1;
  }

  at(index) {
    return this.moments[index] ?? this.end;
  }

  show(index, hasMoved) {
    const moment = this.at(index), [name, meaning] = this.ports[moment.port];
    const part = (selector) => this.section.querySelector(selector);
    this.section.dataset.port = moment.port;
    this.section.classList.toggle("st-idle", !hasMoved);
    part("header em").textContent = meaning;
    part(".st-port b").textContent = name;
    const text = moment.text || (this.rows[moment.row]?.textContent.trim() ?? "");
    Object.assign(part(".st-port code"), { textContent: text, title: text });
    this.showLine(moment);
    part("dl").replaceChildren(...this.variables(moment, this.at(index - 1)));
    this.list(part(".st-stack"), this.stack(moment), moment.depth);
    this.list(part(".st-waiting"), moment.waiting.map((each) => this.entry(...each)), moment.allWaiting);
  }

  showLine(moment) {
    for (const row of this.source.querySelectorAll("p[class]")) row.removeAttribute("class");
    for (const [row] of moment.waiting) this.rows[row]?.classList.add("st-waits");
    const row = this.rows[moment.row], box = this.source;
    if (!row) return;
    row.classList.add("st-now");
    this.section.querySelector("header small").textContent = row.parentElement.dataset.file;
    const margin = Math.min(24, box.clientHeight / 8), top = row.offsetTop - box.scrollTop;
    if (top < margin || top + row.offsetHeight > box.clientHeight - margin) {
      box.scrollTop = row.offsetTop - (box.clientHeight - row.offsetHeight) / 2;
    }
  }

  variables(moment, before) {
    const old = new Map(before.variables);
    return moment.variables.map(([name, value]) => {
      const pair = element("div", "");
      pair.append(element("dt", name), element("dd", value));
      pair.classList.toggle("st-unbound", value === "_");
      pair.classList.toggle("st-changed", old.get(name) !== value && value !== "_");
      return pair;
    });
  }

  // The calls under way, the innermost first. A click goes back to where one began.
  stack(moment) {
    const entries = [];
    for (let at = moment.caller; at >= 0 && entries.length < MOST_FRAMES; at = this.at(at).caller) {
      entries.push(this.entry(-1, this.at(at).text));
      entries.at(-1).dataset.moment = at;
    }
    return entries;
  }

  // Where room is short, the name gives way to the arguments.
  entry(row, text) {
    const item = Object.assign(element("li", ""), { title: text }), name = text.match(/^[^(]*/)[0];
    item.append(element("span", name), element("span", text.slice(name.length)));
    item.style.setProperty("--st-name", name.length);
    if (this.rows[row]) item.dataset.line = this.rows[row].dataset.line;
    return item;
  }

  list(panel, entries, count) {
    const older = count - entries.length;
    if (older) entries.push(element("li", fill(this.words.older, { count: older })));
    panel.querySelector("i").textContent = grouped(count);
    panel.querySelector("ol").replaceChildren(...entries);
  }
}
