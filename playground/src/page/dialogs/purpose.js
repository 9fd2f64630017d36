// Asks what a file that was opened is for, so that Run does not go on with another one.

import { button, element } from "../dom.js";
import { change } from "../exercise/desk.js";
import { isProgram, isPython } from "../exercise/files.js";
import { asProgram, asScript, asUnknownProblem, asUnknownSearch } from "../exercise/purposes.js";
import { say } from "../words.js";
import { showDialog } from "./dialog.js";

export function askPurpose(name) {
  const card = (label, prepare) =>
    button(element("b", {}, label), () => {
      dialog.close();
      change((exercise) => prepare(exercise, name));
    });
  const ofPrograms = [
    card(say.A_SEARCH(), asUnknownSearch),
    isPython(name) ? card(say.A_SCRIPT(), asScript) : card(say.A_PROGRAM(), asProgram),
  ];
  const cards = element(
    "div",
    { className: "cards purposes" },
    card(say.A_PROBLEM(), asUnknownProblem),
    isProgram(name) && ofPrograms,
    card(say.FOR_ANOTHER_FILE(), () => {}),
  );
  const dialog = showDialog(say.WHAT_IS_IT({ name }), cards);
}
