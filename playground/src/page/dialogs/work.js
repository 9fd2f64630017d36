// The list of the exercises that this browser keeps.

import { button, download, element, fill } from "../dom.js";
import { desk, discard, open, saveAsFile } from "../exercise/desk.js";
import { titleOf } from "../exercise/exercise.js";
import * as shelf from "../exercise/shelf.js";
import { language, listed, say } from "../words.js";
import { buttonRow, confirmThat, showDialog } from "./dialog.js";

const WHEN = { dateStyle: "medium", timeStyle: "short" };

export function offerWork() {
  const list = element("ul", { className: "work" });
  const showList = () => fill(list, shelf.records().map(row));
  const goTo = (record) => {
    dialog.close();
    open(record);
  };
  const startNew = button(say.NEW_EXERCISE(), () => goTo(), { className: "primary" });

  function row({ id, text, changed, exercise }) {
    const name = exercise ? titleOf(exercise) : say.UNREADABLE_WORK();
    const when = new Date(changed).toLocaleString(language, WHEN);
    const details = exercise && [when, listed(exercise.files.map((file) => file.name))];
    const label = [
      element("b", {}, name),
      ...(details ?? []).map((it) => element("small", {}, it)),
    ];
    const save = () => (exercise ? saveAsFile(exercise) : download(`${id}.json`, text));
    const remove = () => {
      discard(id);
      showList();
      startNew.focus();
    };
    return element(
      "li",
      {},
      button(label, () => goTo(shelf.read(id)), {
        disabled: !exercise,
        ariaCurrent: String(id === desk.id),
      }),
      button(say.SAVE(), save, { className: "quiet", ariaLabel: say.SAVE_NAMED({ name }) }),
      button(say.DELETE(), () => confirmThat(say.DELETE_FOR_GOOD({ name }), remove), {
        className: "quiet",
        ariaLabel: say.DELETE_NAMED({ name }),
      }),
    );
  }

  showList();
  const hint = element("p", { className: "hint" }, say.WORK_IS_KEPT());
  const dialog = showDialog(say.MY_WORK(), hint, list, buttonRow(startNew));
}
