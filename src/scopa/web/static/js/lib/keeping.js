/** Whether the whole game is on this device. shell/copy.js puts it there. */

/** Made by `scopa site`, so there is no server behind it. */
export const isStaticSite = document.documentElement.dataset.engine === "device";

export const SERVICE_WORKER = "service_worker.js";

export const isKept = () =>
  isStaticSite || !!navigator.serviceWorker?.controller?.scriptURL.endsWith(`/${SERVICE_WORKER}`);
