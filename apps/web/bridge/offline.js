// The page's side of service_worker.js: it decides when a new version may take over.

const topUpAfterMs = 20_000;
const checkEveryMs = 3_600_000;

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let isOutdated = false;

/**
 * Does nothing where a browser allows no service worker, as on plain http.
 * @param {() => void} versionArrived
 */
export async function prepareForOffline(versionArrived) {
  try {
    const { serviceWorker } = navigator;
    let hasController = serviceWorker.controller !== null;
    serviceWorker.addEventListener("controllerchange", () => {
      isOutdated = hasController;
      hasController = true;
      versionArrived();
    });
    const registered = (registration = await serviceWorker.register("sw.js"));
    const watch = () => registered.installing?.addEventListener("statechange", versionArrived);
    registered.addEventListener("updatefound", watch);
    watch();
    versionArrived();

    /** @param {string | string[]} wish */
    const ask = async (wish) => (await serviceWorker.ready).active?.postMessage(wish);
    serviceWorker.ready.then(() =>
      ask(performance.getEntriesByType("resource").map(({ name }) => name)),
    );
    // Weights and other languages are not needed to begin, but may be with no network.
    const topUp = () => ask("top up");
    const check = () => registered.update().catch(() => {});
    setTimeout(topUp, topUpAfterMs);
    setInterval(check, checkEveryMs);
    addEventListener("appinstalled", topUp);
    // Some browsers ask the player about this, so only a page that was installed requests it.
    if (matchMedia("(display-mode: standalone)").matches) navigator.storage.persist();
    addEventListener("pagehide", topUp);
    document.addEventListener("visibilitychange", () => (document.hidden ? topUp() : check()));
  } catch {
    // The page works as before, but only with a network.
  }
}

/** Call it only when a reload would disturb nothing. */
export function takeNewVersion() {
  if (isOutdated) location.reload();
  else if (registration?.active) registration.waiting?.postMessage("take over");
}
