// Prolog for CodeMirror: enough of a tokenizer to colour it and to indent the body of a clause.

import { StreamLanguage } from "@codemirror/language";
import { tags } from "@lezer/highlight";

const NAME = /^[\p{L}_][\p{L}\p{M}\p{N}_]*/u;
const NUMBER = /^(0'(\\.|''|.)|0x[\da-fA-F]+|\d+'[\da-zA-Z]+|\d+(\.\d+)?([eE][+-]?\d+)?)/;
const QUOTED = /^(['"`])(\\.|(?!\1).)*\1?/;
const SYMBOLS = /^[-+*/\\^<>=~:.?@#&$]+/;
const CONTROL = new Set([":-", "?-", "-->", "->", "*->", "\\+", "!", ";", "is", "mod"]);

function token(stream, state) {
  if (state.inComment || stream.match("/*")) {
    state.inComment = !stream.match(/^.*?\*\//);
    if (state.inComment) stream.skipToEnd();
    return "comment";
  }
  if (stream.eatSpace()) return null;
  if (stream.match(/^%.*/)) return "comment";
  state.inClause = !stream.match(/^\.(?=\s|%|$)/);
  if (!state.inClause) return null;
  if (stream.match(NUMBER)) return "number";
  if (stream.match(QUOTED)) return "string";
  const isName = stream.match(NAME);
  if (!isName && !stream.match(SYMBOLS)) stream.next();
  if (CONTROL.has(stream.current())) return "keyword";
  if (!isName) return null;
  if (/^[\p{Lu}_]/u.test(stream.current())) return "unknown";
  return stream.peek() === "(" ? "functor" : null;
}

export const prolog = StreamLanguage.define({
  name: "prolog",
  startState: () => ({ inComment: false, inClause: false }),
  token,
  indent: (state, _, context) => (state.inClause ? context.unit : 0),
  tokenTable: {
    functor: tags.function(tags.variableName),
    unknown: tags.special(tags.variableName),
  },
  languageData: {
    commentTokens: { line: "%", block: { open: "/*", close: "*/" } },
  },
});
