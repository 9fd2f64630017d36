// A row of tabs that is one stop for the Tab key. The arrows, Home and End move within it.

import { button, fill } from "./dom.js";

/** Returns a function that shows `tabs`, each `{ name, label, ...properties }`, with one chosen. */
export function tabList(list, onChoose) {
  let shown;
  list.addEventListener("keydown", (event) => {
    const tabs = [...list.children];
    const at = tabs.indexOf(event.target);
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    const tab = tabs.at(to % tabs.length);
    tab.focus();
    tab.click();
  });

  return (tabs, chosen) => {
    const wanted = JSON.stringify([tabs, chosen]);
    if (wanted === shown) return;
    shown = wanted;
    const hadFocus = list.contains(document.activeElement);
    const buttons = tabs.map(({ name, label, ...properties }) =>
      button(label, () => onChoose(name), {
        role: "tab",
        ariaSelected: String(name === chosen),
        tabIndex: name === chosen ? 0 : -1,
        ...properties,
      }),
    );
    fill(list, buttons);
    const tab = list.querySelector("[aria-selected=true]");
    if (!tab) return;
    if (hadFocus) tab.focus();
    list.scrollTop = tab.offsetTop - list.firstChild.offsetTop; // Many files make it scroll.
  };
}
