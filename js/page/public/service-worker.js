// Keeps one whole version of the game, so that it starts at once and plays with no network.

// Filled in when the site is written: its version, and the SHA-256 of each file.
const { version, digests } = "RELEASE";

const START = "index.html";
const SCOPE = self.registration.scope;
// Several copies of the game may share an origin.
const FAMILY = `simplesimon ${SCOPE} `;
const CACHE = FAMILY + version;

/** The name of the game's file at an address, or null. */
function fileAt(address) {
  const { origin, pathname, searchParams } = new URL(address);
  const path = origin + pathname;
  if (!path.startsWith(SCOPE)) return null;
  const name = path.slice(SCOPE.length) || START;
  const isOurs = name === START || (searchParams.get("v") ?? version) === version;
  return isOurs && Object.hasOwn(digests, name) ? name : null;
}

/** Fails unless the host has this version's file, as it may not in the middle of an upload. */
async function download(name) {
  const address = `${name}?v=${version}`;
  if (name !== START) {
    const integrity = `sha256-${digests[name]}`;
    return fetch(address, { integrity }).catch(() =>
      fetch(address, { integrity, cache: "reload" }),
    );
  }
  // Some hosts add to a page, or redirect to it, so it is known by the version that it names.
  const response = await fetch(address, { cache: "reload" });
  const page = await response.text();
  if (!response.ok || !page.includes(`.js?v=${version}`)) throw new Error("another version's page");
  return new Response(page, { headers: response.headers });
}

const stored = (name) =>
  caches.match(name, { cacheName: CACHE, ignoreVary: true }).catch(() => null);

async function storeWhatIsMissing() {
  const all = Object.keys(digests);
  const found = await Promise.all(all.map(stored));
  const names = all.filter((_, index) => !found[index]);
  // Each body is read at once, or it would hold its connection while the others wait for one.
  const whole = async (response) => new Response(await response.blob(), response);
  const responses = await Promise.all(names.map((name) => download(name).then(whole)));
  const cache = await caches.open(CACHE);
  await Promise.all(names.map((name, index) => cache.put(name, responses[index])));
}

async function takeOver() {
  const older = (await caches.keys()).filter((key) => key.startsWith(FAMILY) && key !== CACHE);
  await Promise.all(older.map((key) => caches.delete(key)));
  await self.clients.claim();
}

/** Another tab would go on with the old version's scripts, and get this version's solver. */
async function replaceOldVersion(asker) {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const isAlone = tabs.filter((tab) => fileAt(tab.url) === START).length <= 1;
  if (isAlone) self.skipWaiting();
  asker.postMessage(isAlone);
}

const answer = async (name, request) => (await stored(name)) ?? fetch(request);

const REQUESTS = {
  "replace the old version": (event) => replaceOldVersion(event.ports[0]),
  // With no network, or no longer this version on the host, there is nothing to be done.
  "store what is missing": () => storeWhatIsMissing().catch(() => {}),
};

self.addEventListener("install", (event) => event.waitUntil(storeWhatIsMissing()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("message", (event) => event.waitUntil(REQUESTS[event.data]?.(event)));
self.addEventListener("fetch", (event) => {
  const name = event.request.method === "GET" && fileAt(event.request.url);
  if (name) event.respondWith(answer(name, event.request));
});
