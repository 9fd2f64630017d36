// The list of languages, and the sentences that index.html names in double braces.

import { languages } from "../catalog.js";
import { byId, element, fill } from "../dom.js";
import { language, setLanguage, watchLanguage, worded } from "../words.js";

// Texts and attributes, each with what index.html has there. main.js imports this module first,
// so none of them is the student's.
const slots = [...document.body.querySelectorAll("*")]
  .flatMap((each) => [...each.attributes, ...each.childNodes])
  .filter((node) => /^\s*\{\{\w+\}\}$/.test(node.nodeValue))
  .map((node) => [node, node.nodeValue]);

function reword() {
  document.documentElement.lang = language;
  for (const [node, text] of slots) node.nodeValue = worded(text);
  byId("language-code").textContent = language.toUpperCase();
}

const option = ([value, { name }]) => element("option", { value, lang: value }, name);
fill(byId("language"), Object.entries(languages).map(option)).value = language;
byId("language").onchange = ({ target }) => setLanguage(target.value);
watchLanguage(reword);
reword();
