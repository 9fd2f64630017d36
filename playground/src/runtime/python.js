// Starts Pyodide from bytes and compiled code at hand, since the worker can fetch nothing.

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { writeFiles } from "./files.js";

/** With no `image` this is slow, and the result can make one with `makeMemorySnapshot`. */
export function startPython(code, files, image) {
  // Pyodide fetches its code and its standard library. It has them already, in `code` and `files`.
  globalThis.fetch = async () => new Response();
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module: code,
    instance: await WebAssembly.instantiate(code, imports),
  });
  return loadPyodide({
    createPyodideModule,
    indexURL: "file:///",
    lockFileContents: PYODIDE_LOCK,
    // The seed is that of the process in which `verify` runs a port elsewhere.
    env: { PYTHONHASHSEED: "0", PYTHONPATH: PYTHON_LIBRARY },
    fsInit: (FS) => writeFiles(FS, files),
    _makeSnapshot: !image,
    _loadSnapshot: image,
  });
}
