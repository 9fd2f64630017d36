// The result of one run, as it arrives. A stranger's code may have made any of it.

import { button, download, element, fill } from "../dom.js";
import { readSuggestion } from "../exercise/options.js";
import { say } from "../words.js";
import { viewFrame } from "./frame.js";
import { inputForm, optionsForm, suggestionButtons } from "./questions.js";

const MAX_ITEMS = 50;

const list = (value) => (Array.isArray(value) ? value.slice(0, MAX_ITEMS) : []);
const text = (value) => (typeof value === "string" ? value : "");

/** A result with every field there, and of the right kind. */
export function checked(result) {
  return {
    html: text(result.html),
    text: text(result.text),
    more: result.more === true,
    asks: result.asks === true,
    stopped: result.stopped === true,
    problems: list(result.problems).map((problem) => ({
      message: text(problem?.message),
      file: text(problem?.file),
      line: Number.isInteger(problem?.line) ? problem.line : 0,
      severity: problem?.severity === "warning" ? "warning" : "error",
    })),
    suggestions: list(result.suggestions)
      .map((words) => readSuggestion(list(words).map(text)))
      .filter((pairs) => pairs.length && pairs.every(([name]) => name)),
    downloads: list(result.downloads)
      .map((file) => ({ name: text(file?.name), text: text(file?.text) }))
      .filter(({ name }) => /^[\p{L}\p{N}_ .-]+\.(pl|csv|txt|tex|md)$/u.test(name)),
  };
}

export class Result {
  #log = element("div", { className: "log", tabIndex: 0, role: "group", ariaLabel: say.OUTPUT() });
  #progress = element("label", { className: "progress" });
  element = element("div", { className: "result" }, this.#progress, this.#log);
  answers = 0;

  /** `request` is the exercise's. `sent` also has what this run adds, such as typed input. */
  constructor(request, sent) {
    this.request = request;
    this.sent = sent;
  }

  /** Show an event of the run. */
  add({ kind, text: written, done, total }) {
    if (kind === "progress") {
      const isCounted = Number.isFinite(done) && Number.isFinite(total) && total > 0;
      fill(
        this.#progress,
        text(written),
        isCounted && element("progress", { value: done / total }),
      );
    } else if (kind === "answer") {
      this.answers++;
      this.#log.append(element("pre", { className: "answer" }, text(written)));
    } else if (this.#log.lastChild?.className === "output") {
      this.#log.lastChild.append(text(written));
    } else {
      this.#log.append(element("pre", { className: "output" }, text(written)));
    }
  }

  /** Show how it ended. `on` says what the buttons do. */
  finish(result, on) {
    this.#progress.remove();
    const saving = (file) => button(say.SAVE_NAMED(file), () => download(file.name, file.text));
    const buttons = [
      ...(result.more ? [button(say.MORE_ANSWERS(), on.more, { className: "more" })] : []),
      ...result.downloads.map(saving),
    ];
    const wanted = new Map(
      result.problems.flatMap(({ options }) => options).map((option) => [option.name, option]),
    );
    const ending = [
      result.text && element("pre", { className: "text" }, result.text),
      result.stopped && element("p", { className: "stopped" }, say.STOPPED()),
      result.problems.map((problem) => problemLine(problem, on)),
      result.suggestions.length > 0 && suggestionButtons(result.suggestions, on),
      optionsForm([...wanted.values()], on),
      result.asks && inputForm(this.sent, on),
    ];
    // The view of `solve` shows its answers itself.
    const isShownTwice = (line) =>
      result.html && this.request.command === "solve" && line.className === "answer";
    const lines = [...this.#log.children].filter((line) => !isShownTwice(line));
    fill(this.#log, lines, ...ending);
    if (!result.html && !this.#log.firstChild) fill(this.#log, element("p", {}, say.FINISHED()));
    if (result.html) this.element.append(viewFrame(result.html));
    if (buttons.length) this.element.append(element("div", { className: "buttons" }, buttons));
    this.#log.scrollTop = result.stopped || result.asks ? this.#log.scrollHeight : 0;
    const problem = this.#log.querySelector(".problem");
    if (problem) this.#log.scrollTop = problem.offsetTop - this.#log.offsetTop - 8;
  }
}

function problemLine({ message, file, line, severity }, on) {
  const label = line ? say.FILE_AND_LINE({ file, line }) : file;
  const place = on.isOwn(file) ? button(label, () => on.goTo(file, line)) : element("b", {}, label);
  return element(
    "div",
    { className: `problem ${severity}` },
    element("b", {}, severity === "error" ? say.ERROR() : say.WARNING()),
    file && place,
    element("pre", {}, message),
  );
}
