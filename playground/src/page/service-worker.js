// Keeps one whole version of the site, so that it works offline.
// The build defines SITE_VERSION, and SITE_FILES: each file's path, with its hash.

// Copies of the site in other folders of one host share its caches, so names hold the folder.
const PREFIX = `pysearch ${registration.scope} `;
const CACHE = PREFIX + SITE_VERSION;

const addressOf = (path) => new URL(path, registration.scope).href;
const HASHES = new Map(Object.entries(SITE_FILES).map(([path, hash]) => [addressOf(path), hash]));

/** A file with the wrong hash, as while the site is being uploaded, fails the whole version. */
async function keepAll() {
  const requests = [...HASHES].map(
    ([address, integrity]) => new Request(address, { integrity, cache: "no-cache" }),
  );
  await (await caches.open(CACHE)).addAll(requests);
}

async function dropOtherVersions() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

async function answer(request, address) {
  const kept = await caches.match(address, { cacheName: CACHE, ignoreVary: true });
  if (!kept) return fetch(request);
  // Some hosts redirect index.html to its folder, and a page may not be a redirected response.
  return kept.redirected ? new Response(kept.body, kept) : kept;
}

addEventListener("install", (event) => event.waitUntil(keepAll()));
addEventListener("activate", (event) => event.waitUntil(dropOtherVersions()));
addEventListener("message", () => skipWaiting());
addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname.replace(/\/$/, "/index.html");
  if (HASHES.has(address)) event.respondWith(answer(event.request, address));
});
