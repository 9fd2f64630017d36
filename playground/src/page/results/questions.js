// What a result asks of the student: a line for the program, or options for the next run.

import { optionField } from "../dialogs/options.js";
import { button, element, field, VERBATIM } from "../dom.js";
import { OPTIONS } from "../exercise/commands.js";
import { say } from "../words.js";

function form(className, onSubmit, ...children) {
  const onsubmit = (event) => {
    event.preventDefault();
    onSubmit();
  };
  return element("form", { className, onsubmit }, ...children);
}

const submit = (label) => element("button", { className: "primary" }, label);

/** For a program that waits for input. It can be ended only once it has had some. */
export function inputForm({ command, input }, on) {
  const line = element("input", VERBATIM);
  return form(
    "question",
    () => on.type(line.value),
    field(command === "query" ? say.PROLOG_ASKS() : say.PROGRAM_ASKS(), line),
    submit(say.SEND()),
    input && button(say.END_INPUT(), on.endInput),
  );
}

/** The options that a message asks for, to fill in on the spot. */
export const optionsForm = (options, on) =>
  options.length > 0 &&
  form("question options", on.rerun, options.map(optionField), submit(say.RUN_AGAIN()));

export function suggestionButtons(suggestions, on) {
  const line = ([name, value]) =>
    element("span", {}, OPTIONS[name].label(), " ", element("code", {}, value));
  const offer = (pairs) => button(pairs.map(line), () => on.follow(pairs));
  return element("div", { className: "suggestions" }, suggestions.map(offer));
}
