// Dialogs. The browser's own <dialog> holds the focus, closes on Escape, and gives the focus back.

import { button, element, field, VERBATIM } from "../dom.js";
import { say } from "../words.js";

export function showDialog(title, ...content) {
  const close = button("×", () => dialog.close(), {
    className: "quiet close",
    ariaLabel: say.CLOSE(),
  });
  const dialog = element(
    "dialog",
    { ariaLabel: title, onclose: () => dialog.remove() },
    element("h2", {}, title),
    ...content,
    close,
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export const buttonRow = (...buttons) => element("div", { className: "buttons" }, ...buttons);

/** Ask before deleting. */
export function confirmThat(question, act) {
  const agree = () => {
    dialog.close();
    act();
  };
  const dialog = showDialog(
    question,
    buttonRow(
      button(say.CANCEL(), () => dialog.close()),
      button(say.DELETE(), agree, { className: "danger" }),
    ),
  );
}

/** Ask for a file's new name. `complaint(name)` says what is wrong with one, or gives "". */
export function askName(value, complaint, act) {
  const name = () => input.value.trim().normalize();
  const oninput = () => input.setCustomValidity(complaint(name()));
  const input = element("input", { ...VERBATIM, value, oninput });
  const onsubmit = (event) => {
    event.preventDefault();
    dialog.close();
    act(name());
  };
  const agree = element("button", { className: "primary" }, say.RENAME());
  const form = element("form", { onsubmit }, field(say.FILE_NAME(), input), buttonRow(agree));
  const dialog = showDialog(say.RENAME(), form);
  input.setSelectionRange(0, value.lastIndexOf("."));
}
