// Installs the service worker, and offers a new version of the site when there is one.

import { notify } from "./notices.js";
import { say } from "./words.js";

export async function workOffline() {
  // Plain http has no service workers, and a browser may forbid them. The page works without.
  let registration;
  try {
    registration = await navigator.serviceWorker.register("service-worker.js", {
      updateViaCache: "none",
    });
  } catch {
    return;
  }
  const watchNewWorker = () => {
    const worker = registration.installing;
    const isUpdate = Boolean(registration.active);
    worker?.addEventListener("statechange", () => {
      if (isUpdate && worker.state === "installed") offerUpdate(worker);
    });
  };
  registration.addEventListener("updatefound", watchNewWorker);
  watchNewWorker();
  if (registration.waiting && registration.active) offerUpdate(registration.waiting);
}

/** A new version waits for Reload or for the last tab to close, so no page gets half of each. */
function offerUpdate(worker) {
  const update = () => {
    // Another tab may have asked for it already.
    if (worker.state !== "installed") return location.reload();
    worker.onstatechange = () => worker.state === "activated" && location.reload();
    worker.postMessage("take over");
  };
  notify("update", say.NEW_VERSION, { actions: [[say.RELOAD, update]] });
}
