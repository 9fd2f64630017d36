// Sharing the exercise: its title, its statement, and the link that holds it all.

import { button, element, field } from "../dom.js";
import { change, desk, saveAsFile } from "../exercise/desk.js";
import { toFragment } from "../exercise/link.js";
import { Refusal } from "../notices.js";
import { listed, say } from "../words.js";
import { buttonRow, showDialog } from "./dialog.js";

export function offerLink() {
  const link = element("input", { readOnly: true, onfocus: () => link.select() });
  const status = element("p", { className: "hint", role: "status" });
  const copy = button(say.COPY_LINK(), copyLink, { className: "primary" });
  let latest;

  async function showLink() {
    link.value = "";
    copy.disabled = true;
    const asked = (latest = toFragment(desk.exercise).catch((error) => error));
    const fragment = await asked;
    if (asked !== latest) return;
    if (fragment instanceof Refusal) return (status.textContent = fragment.message);
    link.value = new URL(fragment, location).href;
    copy.disabled = false;
    const names = listed(desk.exercise.files.map((file) => file.name));
    status.textContent = names ? say.LINK_HOLDS_FILES({ names }) : say.LINK_HOLDS();
  }

  async function copyLink() {
    try {
      await navigator.clipboard.writeText(link.value);
      status.textContent = say.COPIED({ length: link.value.length });
    } catch {
      // A page on plain http has no clipboard.
      link.focus();
      status.textContent = say.COPY_BY_HAND();
    }
  }

  const editing = (key) => ({
    value: desk.exercise[key],
    oninput({ target }) {
      change((exercise) => (exercise[key] = target.value));
      showLink();
    },
  });
  showDialog(
    say.SHARE_TITLE(),
    field(say.TITLE(), element("input", editing("title"))),
    field(say.STATEMENT(), element("textarea", { ...editing("statement"), rows: 5 })),
    field(say.LINK(), link),
    status,
    buttonRow(
      button(say.SAVE_EXERCISE(), () => saveAsFile(desk.exercise)),
      copy,
    ),
  );
  showLink();
}
