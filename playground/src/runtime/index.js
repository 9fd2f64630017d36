// The page's side of the runtime. Each request goes to a fresh worker, which was started in advance.

import { download } from "./download.js";
import { failure, follow } from "./follow.js";
import { Sandbox } from "./sandbox.js";

/**
 * `onLoad` gets { loaded, total } in bytes. `onState` gets "loading", "ready" or "running", or
 * "failed" and an error. After a failure, the next `run` tries to load again.
 */
export function startRuntime({ onLoad = () => {}, onState = () => {} } = {}) {
  let downloads, sandbox;
  let spare; // a promise of the next worker, or undefined after a failure
  let job; // the run under way: { request, onEvent, resolve }, and its `worker` once it has one

  function load() {
    onState("loading");
    sandbox?.remove();
    keep(firstWorker());
  }

  async function firstWorker() {
    downloads ??= await download(onLoad);
    sandbox = new Sandbox(downloads, recover);
    const worker = await sandbox.startWorker();
    if (!job) onState("ready");
    return worker;
  }

  function recover() {
    if (job?.worker) finish(failure(job.worker.words.crashed));
    load();
  }

  function keep(next) {
    spare = next;
    next.then(begin, (error) => {
      spare = undefined;
      onState("failed", error);
      if (!job?.worker) finish(failure(error.message));
    });
  }

  /** Give the spare worker to the job, if one is waiting. */
  function begin(worker) {
    if (!job || job.worker || worker.isUsed) return;
    worker.isUsed = true;
    worker.words = worker.words[job.request.language ?? "en"];
    job.worker = worker;
    job.abandon = follow(worker, sandbox, job.onEvent, finish);
    worker.port.postMessage(job.request);
    keep(sandbox.startWorker());
    onState("running");
  }

  function finish(result) {
    const ended = job;
    job = undefined;
    ended?.resolve(result);
    if (!ended?.worker) return;
    ended.abandon();
    if (spare) onState("ready");
  }

  /** Resolves with the result, and never rejects. It stops any run that is under way. */
  function run(request, onEvent = () => {}) {
    stop();
    return new Promise((resolve) => {
      job = { request, onEvent, resolve };
      if (spare)
        spare.then(begin, () => {}); // `keep` deals with a failure.
      else load();
    });
  }

  function stop() {
    finish({ stopped: true });
  }

  load();
  return { run, stop };
}
