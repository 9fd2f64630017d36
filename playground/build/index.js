// Builds site/, a folder that any web server can serve as it is.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import * as esbuild from "esbuild";

const PLAYGROUND = path.resolve(import.meta.dirname, "..");
const ROOT = path.dirname(PLAYGROUND);
const PAGE = path.join(PLAYGROUND, "src", "page");
const SITE = path.join(ROOT, "site");

fs.rmSync(SITE, { recursive: true, force: true });
fs.mkdirSync(SITE);
const code = "import json, pysearch.playground.contents as c; print(json.dumps(c.contents()))";
const python = process.env.PYTHON ?? "python3";
fs.writeFileSync(path.join(SITE, "catalog.json"), execFileSync(python, ["-c", code], { cwd: ROOT, maxBuffer: 2 ** 26 }));
if (fs.existsSync(PAGE)) {
  fs.copyFileSync(path.join(PAGE, "index.html"), path.join(SITE, "index.html"));
  await bundle("main.js", { format: "esm" });
  const files = fs.readdirSync(SITE, { recursive: true }).filter((name) => fs.statSync(path.join(SITE, name)).isFile());
  const hash = createHash("sha256");
  for (const name of files.sort()) hash.update(name).update(fs.readFileSync(path.join(SITE, name)));
  const define = { SITE_FILES: JSON.stringify(files), SITE_VERSION: JSON.stringify(hash.digest("hex").slice(0, 16)) };
  if (fs.existsSync(path.join(PAGE, "service-worker.js"))) await bundle("service-worker.js", { define });
}

function bundle(name, options) {
  return esbuild.build({ entryPoints: [path.join(PAGE, name)], outdir: SITE, bundle: true, minify: true, ...options });
}
