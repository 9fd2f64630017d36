// One CodeMirror for all the files. Each keeps its own cursor, undo history and marked errors.

import { setDiagnostics } from "@codemirror/lint";
import { Annotation, Compartment, EditorState, Transaction } from "@codemirror/state";
import { EditorView } from "@codemirror/view";

import { setupFor, wording } from "./setup.js";

/** Marks a change that the student did not type here. */
const fromOutside = Annotation.define();
const words = new Compartment();

export class Editor {
  #states = new Map();
  #key;
  #view;
  #listener;

  /** `onEdit(text)` is called after each change that the student makes. */
  constructor(parent, onEdit) {
    this.#listener = EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      if (docChanged && !transactions[0].annotation(fromOutside)) onEdit(state.doc.toString());
    });
    this.#view = new EditorView({ parent });
    this.#view.setTabFocusMode(true);
  }

  show({ key, name, text }) {
    if (key !== this.#key) {
      if (this.#key) this.#states.set(this.#key, this.#view.state);
      this.#key = key;
      this.#view.setState(this.#stateOf({ key, name, text }));
      this.#view.dispatch({ scrollIntoView: true });
      this.reword();
    }
    this.#catchUp(text);
  }

  reword() {
    this.#view.dispatch({ effects: words.reconfigure(wording()) });
  }

  /** The file on show goes on under another key, with its cursor and its history. */
  rekey(key) {
    this.#key = key;
  }

  forgetAll() {
    this.#states.clear();
    this.#key = undefined;
  }

  /** Underline the lines of `problems` in that file, in place of any from before. */
  mark(file, problems) {
    const isShown = file.key === this.#key;
    const state = isShown ? this.#view.state : this.#stateOf(file);
    const marks = problems.map(({ line, severity, message }) => {
      const { from, to, text } = lineAt(state, line);
      return { from: from + Math.max(0, text.search(/\S/)), to, severity, message };
    });
    if (isShown) this.#view.dispatch(setDiagnostics(state, marks));
    else this.#states.set(file.key, state.update(setDiagnostics(state, marks)).state);
  }

  /** Take the focus, perhaps at the start of a line. */
  focus(line) {
    if (line) {
      const anchor = lineAt(this.#view.state, line).from;
      const effects = EditorView.scrollIntoView(anchor, { y: "center" });
      this.#view.dispatch({ selection: { anchor }, effects });
    }
    this.#view.focus();
  }

  #stateOf({ key, name, text }) {
    const extensions = () => [setupFor(name), words.of([]), this.#listener];
    return this.#states.get(key) ?? EditorState.create({ doc: text, extensions: extensions() });
  }

  /** Change the document to `wanted`, from the first character that differs. */
  #catchUp(wanted) {
    const text = wanted.replace(/\r\n?/g, "\n");
    const shown = this.#view.state.doc.toString();
    if (shown === text) return;
    let from = 0;
    while (shown[from] === text[from]) from++;
    this.#view.dispatch({
      changes: { from, to: shown.length, insert: text.slice(from) },
      annotations: [fromOutside.of(true), Transaction.addToHistory.of(false)],
    });
  }
}

const lineAt = ({ doc }, number) => doc.line(Math.min(Math.max(number, 1), doc.lines));
