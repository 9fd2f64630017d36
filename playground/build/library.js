// Runs the package as the browser will, to compile its Python and to make the catalogue.

import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import * as esbuild from "esbuild";
import { loadPyodide } from "pyodide";
import { prepare } from "../src/runtime/prepare.js";
import { readFiles, writeFiles } from "../src/runtime/files.js";
import { NPM, PLAYGROUND, ROOT, WHEELS, filesUnder } from "./places.js";
import { synchronousSwipl } from "./swipl.js";

export const SWIPL = path.join(NPM, "swipl-wasm/dist/swipl/swipl-web");

const NOT_SHIPPED = /(^|\/)(__pycache__|tests|bin|\.[^/]*)(\/|$)/;
const NOT_FOR_BROWSERS = /^(cli|teach|show\/(magic|exercises)|checks\/verify\/confinement)\/|\.po$|lessons\.mo$/;

/** Gives the files of the worker's Python, the folder that holds them, and the text of catalog.json. */
export async function buildLibrary() {
  const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
  const packages = pyodide.runPython("import site; site.getsitepackages()[0]");
  const files = new Map([
    // Pyodide would list them at each start, if they were in site-packages itself.
    ...filesFor(`${packages}/wheels`, WHEELS),
    ...filesFor(`${packages}/pysearch`, path.join(ROOT, "pysearch")),
    ...filesFor(`${packages}/pysearch/prolog`, path.join(ROOT, "prolog")),
  ]);
  writeFiles(pyodide.FS, files);
  prepare(pyodide);

  const { installHost, prologImage } = await loadHost();
  const code = new WebAssembly.Module(fs.readFileSync(`${SWIPL}.wasm`));
  const swipl = { code, library: new Uint8Array(fs.readFileSync(`${SWIPL}.data`)).buffer };
  installHost(pyodide, swipl, prologImage(pyodide, swipl), { post() {}, onLife() {} });
  const catalog = pyodide.runPython(
    "import json, pysearch.playground.contents as it; json.dumps(it.contents())",
  );

  const library = pyodide.runPython(
    fs.readFileSync(path.join(PLAYGROUND, "build/precompile.py"), "utf8"),
  );
  return { files: readFiles(pyodide.FS, library), library, catalog };
}

function filesFor(target, folder) {
  return filesUnder(folder)
    .filter((name) => !NOT_SHIPPED.test(name) && !NOT_FOR_BROWSERS.test(name))
    .map((name) => [`${target}/${name}`, new Uint8Array(fs.readFileSync(path.join(folder, name)))]);
}

async function loadHost() {
  const outfile = path.join(NPM, ".cache/host.cjs");
  const entryPoints = [path.join(PLAYGROUND, "src/runtime/host.js")];
  await esbuild.build({
    entryPoints,
    outfile,
    bundle: true,
    platform: "node",
    plugins: [synchronousSwipl],
    logLevel: "error",
  });
  return createRequire(import.meta.url)(outfile);
}
