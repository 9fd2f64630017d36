// The reader's language, and the page's sentences in it.

import { languages } from "./catalog.js";
import { recall, remember } from "./storage.js";

const VERSION = 1;
const isKnown = (code) => Object.hasOwn(languages, code);

function chosenEarlier() {
  try {
    const { version, language } = JSON.parse(recall("language"));
    return version === VERSION ? language : undefined;
  } catch {
    return undefined;
  }
}

const ofBrowser = navigator.languages.map((tag) => tag.toLowerCase().split("-")[0]);
const watchers = [];

export let language = [chosenEarlier(), ...ofBrowser].find(isKnown) ?? "en";

/** Call `reword()` whenever the language changes. */
export const watchLanguage = (reword) => watchers.push(reword);

export function setLanguage(code) {
  language = code;
  remember("language", JSON.stringify({ version: VERSION, language }));
  watchers.forEach((reword) => reword());
}

/** As `number` in messages/__init__.py writes it. */
function grouped(number) {
  const digits = number.toLocaleString("en");
  return language === "en" ? digits : digits.replaceAll(",", "\u00a0");
}

function sentence(name, fields = {}) {
  const entry = languages[language].words[name];
  const text = typeof entry === "string" ? entry : fields.n === 1 ? entry.one : entry.other;
  const value = (_, field, isGrouped) => (isGrouped ? grouped(fields[field]) : fields[field]);
  return text.replace(/\{(\w+)(:,)?\}/g, value);
}

/** The sentences of messages/playground.py. Calling one fills in its fields, as in Python. */
export const say = Object.fromEntries(
  Object.keys(languages.en.words).map((name) => [name, (fields) => sentence(name, fields)]),
);

/** The text with a sentence in the place of each name in double braces. */
export const worded = (text) => text.replace(/\{\{(\w+)\}\}/g, (_, name) => say[name]());

/** "a, b and c". */
export const listed = (names) => new Intl.ListFormat(language).format(names);
