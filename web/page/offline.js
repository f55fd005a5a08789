// Installs the service worker, and moves to a new version as soon as nothing would be interrupted.

const LOOK_EVERY_MS = 500;

/** @param {() => boolean} isBusy */
export async function workOffline(isBusy) {
  const workers = navigator.serviceWorker;
  const registration = await workers?.register("service-worker.js").catch(() => undefined);
  if (!registration) return; // as over plain HTTP, or with storage blocked
  let controller = workers.controller;
  // Another tab may have moved on, and then this page's scripts are older than the modules.
  const moveOn = () => {
    controller ??= workers.controller;
    if (!controller || isBusy()) return;
    if (workers.controller === controller) return registration.waiting?.postMessage("take over");
    clearInterval(timer);
    location.reload();
  };
  const timer = setInterval(moveOn, LOOK_EVERY_MS);
  workers.addEventListener("controllerchange", moveOn);
  moveOn();
  await registration.update().catch(() => undefined); // offline
}
