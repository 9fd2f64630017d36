// A view of the package, such as the explorer, in a frame. A stranger's code may have written it,
// so it has an origin of its own, may ask nothing of the network, and is never listened to.

import { element } from "../dom.js";
import { language, say } from "../words.js";

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:";

// The views follow this attribute, as they do in JupyterLab.
const head = (isLight) => `<!doctype html><html lang="${language}" data-jp-theme-light="${isLight}">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<style>
[data-jp-theme-light=true] { color-scheme: light }
[data-jp-theme-light=false] { color-scheme: dark }
html body > div.pysearch { padding: 12px 16px; font-size: 14px }
</style>
<script>
onmessage = ({ data }) => { document.documentElement.dataset.jpThemeLight = data }
</script>`;

const isLight = () => document.documentElement.dataset.theme === "light";

export function viewFrame(html) {
  const frame = element("iframe", { title: say.RESULT(), onload: () => tellTheme(frame) });
  frame.setAttribute("sandbox", "allow-scripts");
  frame.srcdoc = head(isLight()) + html;
  return element("div", { className: "view" }, frame);
}

export function tellTheme(frame) {
  frame.contentWindow?.postMessage(isLight(), "*");
}
