// Messages across the top of the page. A new one replaces the last on the same topic.

import { button, byId, element, fill } from "./dom.js";
import { say, watchLanguage } from "./words.js";

const shown = new Map();

/**
 * `actions` are `[label, function]` pairs. `text` and each label are functions that give the words,
 * so that they can follow the language. A `lasting` notice has no button to close it.
 */
export function notify(topic, text, { isBad = false, lasting = false, actions = [] } = {}) {
  withdraw(topic);
  const close = () => {
    withdraw(topic);
    byId("main").focus();
  };
  const notice = element("div", {
    className: isBad ? "notice bad" : "notice",
    role: isBad ? "alert" : null,
  });
  const word = () =>
    fill(
      notice,
      element("p", {}, text()),
      actions.map(([label, act]) => button(label(), act)),
      !lasting && button("×", close, { className: "quiet close", ariaLabel: say.CLOSE() }),
    );
  shown.set(topic, { notice, word });
  byId("notices").append(word());
}

export function withdraw(topic) {
  shown.get(topic)?.notice.remove();
  shown.delete(topic);
}

watchLanguage(() => shown.forEach(({ word }) => word()));

/** Input that the page turns down. Its message is for the user. */
export class Refusal extends Error {}

/** Show a `Refusal`. Any other error is a fault of ours, and is thrown on. */
export function explain(topic, error) {
  if (!(error instanceof Refusal)) throw error;
  notify(topic, () => error.message, { isBad: true });
}
