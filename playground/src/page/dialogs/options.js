// The options that the chosen command, problem and search can take.

import { element, field, VERBATIM } from "../dom.js";
import { change, desk } from "../exercise/desk.js";
import { flagOf, optionsOf, setOption } from "../exercise/options.js";
import { say } from "../words.js";
import { buttonRow, showDialog } from "./dialog.js";

/** The focus goes to the option called `focused`, or to the first. */
export function offerOptions(focused) {
  const form = element(
    "form",
    { method: "dialog" },
    element("div", { className: "options" }, optionsOf(desk.exercise).map(optionField)),
    buttonRow(element("button", { className: "primary" }, say.DONE())),
  );
  showDialog(say.OPTIONS(), element("p", { className: "hint" }, say.OPTIONS_ABOUT()), form);
  form.elements[focused]?.focus();
}

export function optionField({ name, label, values, value }) {
  const control = values
    ? element(
        "select",
        {},
        new Option(say.USUAL(), ""),
        values.map((each) => new Option(each)),
      )
    : element("input", VERBATIM);
  const oninput = () => change((exercise) => setOption(exercise, name, control.value));
  return field(
    [label(), element("code", {}, flagOf(name))],
    Object.assign(control, { name, value, oninput }),
  );
}
