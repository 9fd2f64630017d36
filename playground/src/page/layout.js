// How the page looks: its theme, the size of its text, and the room that the editor gets.

import { byId } from "./dom.js";
import { tellTheme } from "./results/frame.js";
import { recall, remember } from "./storage.js";

const page = document.documentElement;
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

function setTheme(theme) {
  page.dataset.theme = theme;
  byId("dark").ariaPressed = String(theme === "dark");
  byId("results").querySelectorAll("iframe").forEach(tellTheme);
}

function setTextSize(size) {
  page.dataset.text = size;
  byId("large").ariaPressed = String(size === "large");
}

function setWide(isWide) {
  byId("main").classList.toggle("wide", isWide);
  byId("wide").ariaPressed = String(isWide);
}

/** Make "code" or "result" visible. A phone shows one at a time. */
export function showPane(name) {
  if (name === "code") setWide(false);
  byId("main").dataset.pane = name;
  for (const each of byId("panes").children) each.ariaPressed = String(each.value === name);
}

function setEditorWidth(percent) {
  const width = Math.round(Math.min(Math.max(percent, 20), 70));
  byId("main").style.setProperty("--editor-width", `${width}%`);
  byId("divider").ariaValueNow = String(width);
}

const followSystem = () => setTheme(recall("theme") ?? (systemIsDark.matches ? "dark" : "light"));
systemIsDark.onchange = followSystem;
followSystem();
setTextSize(recall("text") ?? "normal");

byId("dark").onclick = () => {
  setTheme(page.dataset.theme === "dark" ? "light" : "dark");
  remember("theme", page.dataset.theme);
};
byId("large").onclick = () => {
  setTextSize(page.dataset.text === "large" ? "normal" : "large");
  remember("text", page.dataset.text);
};
byId("wide").onclick = () => setWide(byId("wide").ariaPressed !== "true");
for (const each of byId("panes").children) each.onclick = () => showPane(each.value);

const divider = byId("divider");
divider.onpointerdown = (event) => {
  event.preventDefault();
  divider.setPointerCapture(event.pointerId);
};
divider.onpointermove = ({ pointerId, clientX }) => {
  if (divider.hasPointerCapture(pointerId)) setEditorWidth((100 * clientX) / innerWidth);
};
divider.onkeydown = ({ key }) => {
  const step = { ArrowLeft: -5, ArrowRight: 5 }[key];
  if (step) setEditorWidth(Number(divider.ariaValueNow) + step);
};
