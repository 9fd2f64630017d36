// Starts Python and Prolog behind the page, and shows how far they are.

import { startRuntime } from "../runtime/index.js";
import { byId } from "./dom.js";
import { notify, Refusal, withdraw } from "./notices.js";
import { workOffline } from "./offline.js";
import { language, say, watchLanguage } from "./words.js";

const status = byId("status");
const bar = byId("loading");
let hasLoaded = false;

function showStatus() {
  const words = { loading: say.LOADING, ready: say.READY, running: say.READY, failed: say.FAILED };
  const text = words[status.dataset.state]();
  if (status.textContent !== text) status.textContent = text;
}

function onState(state, error) {
  status.dataset.state = state;
  bar.hidden = state !== "loading";
  showStatus();
  withdraw("runtime");
  if (state === "failed") {
    const actions = [[say.RELOAD, () => location.reload()]];
    const text = () => say.COULD_NOT_START({ reason: error.message });
    notify("runtime", text, { isBad: true, actions });
  }
  // By now the browser has the large files, so keeping them fetches nothing twice.
  if (state !== "loading" && !hasLoaded) workOffline();
  hasLoaded ||= state !== "loading";
}

function onLoad({ loaded, total }) {
  if (total) bar.value = loaded / total;
}

onState("loading");
watchLanguage(showStatus);
const runtime = startRuntime({ onLoad, onState });
let lastAsked = Promise.resolve();

/** Requests take turns, so that opening a file does not stop a run, nor a run the opening. */
export const ask = (request, onEvent) =>
  (lastAsked = lastAsked.then(() => runtime.run(request, onEvent)));

export const stop = () => runtime.stop();

/** The text of a `File`, however it was saved. The package decodes it. */
export async function decode(file) {
  const { name } = file;
  const bytes = await file.arrayBuffer().catch((error) => {
    throw new Refusal(say.CANNOT_OPEN({ name, reason: error.message }));
  });
  const result = await ask({ command: "decode", language, name, bytes: new Uint8Array(bytes) });
  if (typeof result.text === "string") return result.text;
  const reason = String(result.problems?.[0]?.message ?? say.STOPPED());
  throw new Refusal(say.CANNOT_OPEN({ name, reason }));
}
