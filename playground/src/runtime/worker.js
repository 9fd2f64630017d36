// Serves one request, and is then thrown away, so that no run leaves anything for the next.
// The first worker also makes images of Python and of Prolog, from which later ones start quickly.

import { unpack } from "./files.js";
import { freeChainsInParts } from "./freeing.js";
import { installHost, prologImage } from "./host.js";
import { prepare } from "./prepare.js";
import { startPython } from "./python.js";

const MILLISECONDS_BETWEEN_SIGNS_OF_LIFE = 500;

onmessage = ({ data, ports: [page] }) => {
  onmessage = null;
  start(data, page).catch((error) => page.postMessage({ error: error.message }));
};

async function start({ pythonCode, swipl, archive, images }, page) {
  const pyodide = await startPython(pythonCode, unpack(archive), images?.python);
  if (!images) {
    const words = prepare(pyodide);
    images = { words, python: pyodide.makeMemorySnapshot(), prolog: prologImage(pyodide, swipl) };
    postMessage(images, [images.python.buffer]);
  }
  const { words, prolog } = images;
  const post = (event) => page.postMessage(JSON.parse(event));
  freeChainsInParts(pyodide);
  installHost(pyodide, swipl, prolog, { post, onLife: signsOfLife(page) });
  page.onmessage = ({ data }) =>
    page.postMessage({ kind: "result", result: serve(pyodide, data, words[data.language ?? "en"]) });
  page.postMessage({ words });
}

function serve(pyodide, request, words) {
  try {
    const server = pyodide.pyimport("pysearch.playground.serve");
    return JSON.parse(server.serve(JSON.stringify(request, plain)));
  } catch (error) {
    const isStackFull = ["RangeError", "InternalError"].includes(error.name);
    const [message, severity] = isStackFull
      ? [words.stackFull, "warning"]
      : [words.crashed, "error"];
    return { problems: [{ message, file: null, line: null, severity }] };
  }
}

/** Bytes go as Base64, and null as nothing. */
function plain(_, value) {
  if (!(value instanceof Uint8Array)) return value ?? undefined;
  return new FileReaderSync().readAsDataURL(new Blob([value])).split(",")[1] ?? "";
}

function signsOfLife(page) {
  let due = 0;
  return (now) => {
    if (now < due) return;
    due = now + MILLISECONDS_BETWEEN_SIGNS_OF_LIFE;
    page.postMessage({ kind: "alive" });
  };
}
