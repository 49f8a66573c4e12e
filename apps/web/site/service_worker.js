// Keeps one whole version of the site, so that it opens at once and with no network.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** One host may have the site under several paths. */
const family = `noughts ${scope} `;
const ownCache = () => caches.open(family + SHELL.version);

/** @param {{url: string, integrity: string}[]} files */
async function store(files) {
  const cache = await ownCache();
  const storing = files.map(async ({ url, integrity }) => {
    if (await cache.match(url)) return undefined;
    // The version before has whatever did not change.
    const known = await caches.match(url);
    return known ? cache.put(url, known) : cache.add(new Request(url, { integrity }));
  });
  await Promise.all(storing);
}

async function install() {
  // An update must work offline as fully as the version that it replaces.
  await store(worker.registration.active ? [...SHELL.first, ...SHELL.later] : SHELL.first);
  const response = await fetch("index.html", { cache: "no-cache" });
  const page = await response.text();
  if (!page.includes(SHELL.version)) throw new Error("The host has another version's page.");
  // A copy, since a response that was redirected may not answer a navigation.
  await (await ownCache()).put("index.html", new Response(page, { headers: response.headers }));
}

/** The version before stays, for a tab that is still in the middle of a game. */
async function activate() {
  const others = (await caches.keys()).filter(
    (name) => name.startsWith(family) && name !== family + SHELL.version,
  );
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function openPage(request) {
  const path = new URL(request.url).pathname.slice(new URL(scope).pathname.length);
  const page = await (await ownCache()).match("index.html");
  if (!page || path.includes("/")) return fetch(request);
  // Any other name is a game's, or one of the server's own.
  return path === "" || path === "index.html" ? page : fetch(request).catch(() => page);
}

/** @param {Request} request */
async function openFile(request) {
  const later = SHELL.later.filter(({ url }) => scope + url === request.url);
  // With storage full, the file is still fetched.
  await store(later).catch(() => {});
  return (await caches.match(request)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));

// A page says "take over", or "top up", or lists the files that it fetched before it had a worker.
worker.addEventListener("message", (event) => {
  const { data } = event;
  if (data === "take over") return event.waitUntil(worker.skipWaiting());
  const isWanted = (/** @type {{url: string}} */ { url }) =>
    data === "top up" || data.includes(scope + url);
  return event.waitUntil(store(SHELL.later.filter(isWanted)));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  if (request.mode === "navigate") event.respondWith(openPage(request));
  else if (request.url.startsWith(`${scope}static/`)) event.respondWith(openFile(request));
});
