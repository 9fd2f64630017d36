// Messages across the top of the page. A new one replaces the last on the same topic.

import { say } from "./catalog.js";
import { button, byId, element } from "./dom.js";

const shown = new Map();

/** `actions` are `[label, function]` pairs. A `lasting` notice has no button to close it. */
export function notify(topic, text, { isBad = false, lasting = false, actions = [] } = {}) {
  withdraw(topic);
  const close = () => {
    withdraw(topic);
    byId("main").focus();
  };
  const notice = element(
    "div",
    { className: isBad ? "notice bad" : "notice", role: isBad ? "alert" : null },
    element("p", {}, text),
    actions.map(([label, act]) => button(label, act)),
    !lasting && button("×", close, { className: "quiet close", ariaLabel: say.CLOSE() }),
  );
  shown.set(topic, notice);
  byId("notices").append(notice);
}

export function withdraw(topic) {
  shown.get(topic)?.remove();
  shown.delete(topic);
}

/** Input that the page turns down. Its message is for the user. */
export class Refusal extends Error {}

/** Show a `Refusal`. Any other error is a fault of ours, and is thrown on. */
export function explain(topic, error) {
  if (!(error instanceof Refusal)) throw error;
  notify(topic, error.message, { isBad: true });
}
