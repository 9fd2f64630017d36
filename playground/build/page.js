// Builds the page in site/, around the runtime that runtime.js has left there.

import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import * as esbuild from "esbuild";
import { licences } from "./licences.js";
import { PLAYGROUND, SITE, filesUnder } from "./places.js";

const PAGE = path.join(PLAYGROUND, "src/page");
const SERVICE_WORKER = "service-worker.js";

const builtRuntime = {
  name: "built-runtime",
  setup: (build) =>
    build.onResolve({ filter: /\/runtime\/index\.js$/ }, () => ({
      path: "./runtime/index.js",
      external: true,
    })),
};

fs.writeFileSync(path.join(SITE, "licences.txt"), licences());
const html = fs.readFileSync(path.join(PAGE, "index.html"), "utf8");
fs.writeFileSync(path.join(SITE, "index.html"), withWords(html));
await bundle("main.js", {
  format: "esm",
  loader: { ".pl": "text", ".py": "text", ".csv": "text" },
  plugins: [builtRuntime],
});
const names = filesUnder(SITE).filter((name) => name !== SERVICE_WORKER);
const files = JSON.stringify(Object.fromEntries(names.map((name) => [name, integrity(name)])));
const version = createHash("sha256").update(files).digest("hex").slice(0, 16);
await bundle(SERVICE_WORKER, {
  define: { SITE_FILES: files, SITE_VERSION: JSON.stringify(version) },
});

function bundle(name, options) {
  return esbuild.build({
    entryPoints: [path.join(PAGE, name)],
    outdir: SITE,
    bundle: true,
    minify: true,
    ...options,
  });
}

/** Each [[NAME]] becomes that sentence of messages/playground.py, in every language. */
function withWords(html) {
  const { languages } = JSON.parse(fs.readFileSync(path.join(SITE, "catalog.json")));
  const escaped = (text) => text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
  return html.replace(/\[\[(\w+)\]\]/g, (_, name) =>
    Object.entries(languages).map(([code, { words }]) => `<span lang="${code}">${escaped(words[name])}</span>`).join(""),
  );
}

function integrity(name) {
  const bytes = fs.readFileSync(path.join(SITE, name));
  return `sha256-${createHash("sha256").update(bytes).digest("base64")}`;
}
