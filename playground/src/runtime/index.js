// The page's side of the runtime. Each request goes to a fresh worker, which was started in advance.

import { download } from "./download.js";
import { Sandbox } from "./sandbox.js";

const EVENTS = ["output", "answer", "progress"];
const MOST_EVENTS = 100_000;
const GRACE_SECONDS = 4;
const MOST_UNANSWERED_PINGS = 15;

/**
 * `onLoad` gets { loaded, total } in bytes. `onState` gets "loading", "ready" or "running", or
 * "failed" and an error. After a failure, the next `run` tries to load again.
 */
export function startRuntime({ onLoad = () => {}, onState = () => {} } = {}) {
  let downloads, sandbox;
  let spare; // a promise of the next worker, or undefined after a failure
  let finish; // ends the run under way, with a result

  function load() {
    onState("loading");
    sandbox?.remove();
    const loading = async () => {
      downloads ??= await download(onLoad);
      sandbox = new Sandbox(downloads);
      return readyWorker(sandbox);
    };
    keep(loading()).then(() => finish || onState("ready"), () => {});
  }

  function keep(worker) {
    spare = worker;
    worker.catch((error) => {
      if (spare !== worker) return;
      spare = undefined;
      onState("failed", error);
    });
    return worker;
  }

  /** Resolves with the result, and never rejects. It stops any run that is under way. */
  function run(request, onEvent = () => {}) {
    stop();
    if (!spare) load();
    return new Promise((resolve) => {
      let abandon;
      const end = (finish = (result) => {
        if (finish !== end) return;
        finish = undefined;
        if (abandon) {
          abandon();
          if (sandbox.unanswered > MOST_UNANSWERED_PINGS) load();
          else if (spare) onState("ready");
        }
        resolve(result);
      });
      spare
        .then((worker) => {
          if (finish !== end) return;
          keep(readyWorker(sandbox));
          abandon = follow(worker, sandbox, onEvent, end);
          onState("running");
          worker.port.postMessage(request);
        })
        .catch((error) => end(failure(error.message)));
    });
  }

  function stop() {
    finish?.({ stopped: true });
  }

  load();
  return { run, stop };
}

function readyWorker(sandbox) {
  const worker = sandbox.startWorker();
  return new Promise((resolve, reject) => {
    worker.port.onmessage = ({ data }) => {
      if (data.kind === "ready") resolve({ ...worker, crashed: data.crashed });
      else if (data.kind === "failed") reject(new Error(data.text));
    };
  });
}

/**
 * Passes on a worker's events and its result, and returns a function that ends the worker.
 * One that is silent for longer than its time limit is in a loop that it cannot interrupt itself.
 */
function follow(worker, sandbox, onEvent, end) {
  let [limit, silence, events] = [undefined, 0, 0];
  worker.port.onmessage = ({ data }) => {
    silence = 0;
    if (data?.kind === "result") end(Object(data.result));
    else if (data?.kind === "limit") limit ??= data;
    else if (++events > MOST_EVENTS) end(failure(worker.crashed));
    else if (EVENTS.includes(data?.kind)) onEvent(data);
  };
  // Seconds are counted and not read from a clock, which would go on while the computer sleeps.
  const watch = setInterval(() => {
    sandbox.ping();
    if (sandbox.unanswered > MOST_UNANSWERED_PINGS) end(failure(worker.crashed));
    else if (++silence > limit?.seconds + GRACE_SECONDS && sandbox.unanswered === 1) end(failure(limit.text, "warning"));
  }, 1000);
  return () => {
    clearInterval(watch);
    worker.end();
  };
}

function failure(message, severity = "error") {
  return { problems: [{ message, file: null, line: null, severity }] };
}
