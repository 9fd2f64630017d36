// Building the page. Strings become text nodes, so nothing that a user wrote is read as HTML.

export const byId = (id) => document.getElementById(id);

/** An element with those properties (`className`, `onclick`, `ariaLabel`...) and children. */
export function element(tag, properties = {}, ...children) {
  return fill(Object.assign(document.createElement(tag), properties), ...children);
}

/** Replace the children. Lists are flattened, and `condition && child` may be left out. */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.flat().filter(Boolean));
  return parent;
}

export const button = (label, onclick, properties = {}) =>
  element("button", { type: "button", onclick, ...properties }, label);

/** A control under its caption. */
export const field = (caption, control) =>
  element("label", { className: "field" }, element("span", {}, caption), control);

/** For a control that takes code, which a phone must not correct. */
export const VERBATIM = {
  spellcheck: false,
  autocapitalize: "off",
  autocomplete: "off",
  autocorrect: false,
};

/** Set a control's value, without moving the cursor of someone who is typing in it. */
export function showValue(control, value) {
  if (control.value !== value) control.value = value;
}

/** Hand the user a file. */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
