// Serves the site from a copy. `cargo site` puts BUILD before this script.
//
// Nearly all files are in a folder that is named for the version. So a page never mixes two
// versions, and one that is open during an update goes on with the older copy.

/* global BUILD */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const PREFIX = `sackson ${scope} `;
const CACHE = PREFIX + BUILD.version;
const INDEX = "index.html";
/** On one's own computer, one address serves one project after another. */
const IS_LOCAL = /^(localhost|.*\.localhost|127\.[\d.]+|\[::1\])$/.test(new URL(scope).hostname);
const LOCAL_PATIENCE_MS = 2000;

async function install() {
  const index = await (await fetch(INDEX, { cache: "no-cache" })).text();
  // While a host is being updated, its files can be of two versions. The browser tries again later.
  if (!index.includes(BUILD.version)) throw new Error("the page is of another version");
  const cache = await caches.open(CACHE);
  await cache.addAll(
    BUILD.files.map((file) => new Request(file, { cache: file.startsWith(BUILD.version) ? "default" : "no-cache" })),
  );
  // Some hosts redirect this name, and a response that was redirected cannot answer a navigation.
  await cache.put(INDEX, new Response(index, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  await worker.skipWaiting();
}

/**
 * Gives the address up if the host now has something else there. Elsewhere than on this computer, a host that has
 * nothing may be down, or the copy may be the only way left to the games.
 */
async function leaveIfReplaced() {
  const page = await fetch(scope, {
    cache: "reload",
    signal: IS_LOCAL ? AbortSignal.timeout(LOCAL_PATIENCE_MS) : null,
  });
  if (!(page.ok || IS_LOCAL) || (await page.text()).includes("<html data-site ")) return;
  await worker.registration.unregister();
  for (const name of await caches.keys()) if (name.startsWith(PREFIX)) await caches.delete(name);
}

/** @param {FetchEvent} event */
async function answer(event) {
  const { request } = event;
  if (request.mode === "navigate") {
    const checked = leaveIfReplaced().catch(() => undefined);
    if (IS_LOCAL) await checked;
    else event.waitUntil(checked);
  }
  const file = request.url.slice(scope.length).replace(/[?#].*/, "") || INDEX;
  const find = (/** @type {string | undefined} */ cacheName) =>
    caches.match(file, { cacheName, ignoreVary: true }).catch(() => undefined);
  const kept = (await find(CACHE)) ?? (file.includes("/") && (await find(undefined)));
  if (kept) return kept;
  const response = await fetch(request);
  if (response.ok && BUILD.models.includes(file)) {
    const copy = response.clone();
    // If storage is full, the model is only fetched again.
    caches
      .open(CACHE)
      .then((cache) => cache.put(file, copy))
      .catch(() => undefined);
  }
  return response;
}

/**
 * Completes the copy, and drops older ones once no page can need them.
 * @param {string} script The address of one of the asking page's.
 */
async function tidy(script) {
  const pages = await worker.clients.matchAll({ type: "window" });
  const { installing, waiting } = worker.registration;
  if (pages.length === 1 && script.includes(BUILD.version) && !installing && !waiting) {
    for (const name of await caches.keys()) if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  }
  const cache = await caches.open(CACHE);
  for (const model of BUILD.models) if (!(await cache.match(model, { ignoreVary: true }))) await cache.add(model);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.waitUntil(tidy(event.data).catch(() => undefined)));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) event.respondWith(answer(event));
});
