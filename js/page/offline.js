// Has the service worker keep the game for use with no network, and tells of a new version.

const WORKER = "service-worker.js";

/**
 * Calls `onUpdate(apply)` when a whole new version waits. Nothing changes before `apply` reloads
 * the page, or all its tabs are closed. `apply` resolves to false while another tab has the game.
 */
export async function keepOffline({ onUpdate }) {
  // Without HTTPS, or in a private window, the game just needs its network.
  const registration = await register().catch(() => null);
  if (!registration) return;

  // A browser may drop its cache, or part of it, and keep the worker.
  const mend = () => registration.active?.postMessage("store what is missing");
  mend();
  addEventListener("online", mend);

  const offerIfWaiting = () => {
    if (registration.waiting && navigator.serviceWorker.controller) {
      onUpdate(() => apply(registration.waiting));
    }
  };
  const watch = () => registration.installing?.addEventListener("statechange", offerIfWaiting);
  registration.addEventListener("updatefound", watch);
  watch();
  offerIfWaiting();

  // An installed app can stay open for weeks, and browsers look only when a page loads.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    registration.update().catch(() => {});
    mend();
  });
}

async function register() {
  const policy = globalThis.trustedTypes?.createPolicy("simplesimon-offline", {
    createScriptURL: () => WORKER,
  });
  return navigator.serviceWorker.register(policy?.createScriptURL("") ?? WORKER);
}

async function apply(worker) {
  if (worker) {
    const hasTakenOver = new Promise((resolve) => {
      worker.addEventListener("statechange", () => worker.state !== "activating" && resolve());
    });
    const { port1, port2 } = new MessageChannel();
    worker.postMessage("replace the old version", [port2]);
    const reply = await new Promise((resolve) => {
      port1.onmessage = resolve;
    });
    if (!reply.data) return false;
    await hasTakenOver;
  }
  location.reload();
  return true;
}
