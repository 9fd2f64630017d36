// Builds site/runtime/ and site/catalog.json.

import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import zlib from "node:zlib";
import * as esbuild from "esbuild";
import wabt from "wabt";
import { pack } from "../src/runtime/files.js";
import { SWIPL, buildLibrary } from "./library.js";
import { NPM, PLAYGROUND, SITE } from "./places.js";
import { synchronousSwipl } from "./swipl.js";

const RUNTIME = path.join(SITE, "runtime");

// Node would print the line that threw, and all of Pyodide is one line.
process.on("uncaughtException", (error) => {
  console.error(error.stack);
  process.exit(1);
});

const { files, library, catalog } = await buildLibrary();
fs.rmSync(SITE, { recursive: true, force: true });
fs.mkdirSync(RUNTIME, { recursive: true });
fs.writeFileSync(path.join(SITE, "catalog.json"), catalog);

const parts = {
  python: fs.readFileSync(path.join(NPM, "pyodide/pyodide.asm.wasm")),
  prolog: fs.readFileSync(`${SWIPL}.wasm`),
  library: fs.readFileSync(`${SWIPL}.data`),
  files: await pack(files).arrayBuffer(),
  worker: await workerScript(),
};
const DOWNLOADS = Object.fromEntries(await Promise.all(Object.entries(parts).map(saveCompressed)));
const FRAME_SCRIPT = await bundled("frame.js");
fs.writeFileSync(
  path.join(RUNTIME, "index.js"),
  await bundled("index.js", { DOWNLOADS, FRAME_SCRIPT }, { format: "esm" }),
);

async function workerScript() {
  const { info } = JSON.parse(fs.readFileSync(path.join(NPM, "pyodide/pyodide-lock.json")));
  const wat = fs.readFileSync(path.join(PLAYGROUND, "src/runtime/freeing.wat"), "utf8");
  const FREEING_CODE = [...(await wabt()).parseWat("freeing.wat", wat).toBinary({}).buffer];
  const constants = {
    FREEING_CODE,
    PYTHON_LIBRARY: library,
    PYODIDE_LOCK: { info, packages: {} },
    "import.meta.url": "file:///",
  };
  return bundled("worker.js", constants, {
    external: ["node:*", "ws", "fs", "crypto"],
    plugins: [synchronousSwipl],
  });
}

async function bundled(name, constants = {}, options = {}) {
  const { outputFiles } = await esbuild.build({
    entryPoints: [path.join(PLAYGROUND, "src/runtime", name)],
    define: Object.fromEntries(
      Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
    ),
    bundle: true,
    minifyWhitespace: true,
    write: false,
    logLevel: "error",
    ...options,
  });
  return outputFiles[0].text;
}

/** A name changes with the content, so no cache is ever stale. A server might unpack a ".gz". */
async function saveCompressed([name, content]) {
  const bytes = await promisify(zlib.gzip)(content, { level: 9 });
  const file = `${name}-${createHash("sha256").update(bytes).digest("hex").slice(0, 12)}.bin`;
  fs.writeFileSync(path.join(RUNTIME, file), bytes);
  return [name, { file, size: bytes.length }];
}
