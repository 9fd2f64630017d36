// How CodeMirror behaves and looks. Its colours are in styles/editor.css.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { lintGutter } from "@codemirror/lint";
import { search, searchKeymap } from "@codemirror/search";
import { EditorState } from "@codemirror/state";
import * as view from "@codemirror/view";
import { tags } from "@lezer/highlight";

import { suffixOf } from "../exercise/files.js";
import { say } from "../words.js";
import { prolog } from "./prolog.js";

const LANGUAGES = { ".pl": prolog, ".py": pythonLanguage };

const COLOURS = HighlightStyle.define([
  { tag: tags.comment, class: "code-comment" },
  { tag: [tags.keyword, tags.bool, tags.null], class: "code-keyword" },
  { tag: [tags.string, tags.number], class: "code-literal" },
  { tag: tags.special(tags.variableName), class: "code-variable" },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName)], class: "code-call" },
  { tag: tags.function(tags.definition(tags.variableName)), class: "code-call" },
]);

// CodeMirror looks its own words up by their English.
const phrases = () => ({
  Find: say.FIND(),
  Replace: say.REPLACE_WITH(),
  next: say.FIND_NEXT(),
  previous: say.FIND_PREVIOUS(),
  all: say.FIND_ALL(),
  "match case": say.MATCH_CASE(),
  regexp: say.REGULAR_EXPRESSION(),
  "by word": say.WHOLE_WORDS(),
  replace: say.REPLACE(),
  "replace all": say.REPLACE_ALL(),
  close: say.CLOSE(),
});

/** The extensions that hold words, in the reader's language. */
export const wording = () => [
  EditorState.phrases.of(phrases()),
  view.EditorView.contentAttributes.of({ "aria-label": say.EDITOR() }),
];

/** Tab indents after a key or a click in the editor. Before that, or after Escape, it moves on. */
const tabMovesOn = view.EditorView.domEventObservers({
  blur: (_, editor) => editor.setTabFocusMode(true),
  mousedown: (_, editor) => editor.setTabFocusMode(false),
  keydown({ key }, editor) {
    if (key !== "Tab" && key !== "Shift") editor.setTabFocusMode(key === "Escape");
  },
});

/** The extensions for a file of that name. */
export const setupFor = (name) => [
  LANGUAGES[suffixOf(name)] ?? [],
  view.lineNumbers(),
  lintGutter(),
  view.highlightSpecialChars(),
  view.highlightActiveLine(),
  history(),
  search({ top: true }),
  bracketMatching(),
  indentOnInput(),
  indentUnit.of("    "),
  syntaxHighlighting(COLOURS),
  view.keymap.of([
    { key: "Mod-Enter", run: () => true }, // The page runs the command; add no line.
    ...defaultKeymap,
    ...historyKeymap,
    ...searchKeymap,
    indentWithTab,
  ]),
  view.EditorView.contentAttributes.of({ "aria-describedby": "editor-keys", tabindex: "0" }),
  tabMovesOn,
];
