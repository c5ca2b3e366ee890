/** Starts, follows and removes the copy that copy/service_worker.js keeps on this device. */

import { root } from "../lib/addresses.js";
import { isStaticSite, SERVICE_WORKER } from "../lib/keeping.js";
import { stored } from "../lib/storage.js";
import { language } from "../lib/words.js";

/** @typedef {{state: "none" | "fetching" | "failed" | "ready", done: number}} Copy `done` goes from 0 to 1 */

// Being asked also keeps a worker alive through a slow download.
const ASK_EVERY = 300;
const LONGEST_HANDOVER = 5000;

const workers = navigator.serviceWorker;
/** A static site keeps itself unasked, unless the player has removed it. */
const removed = stored("copy-removed", Boolean);

/** @type {Copy} */
let copy = { state: "none", done: 0 };
/** @type {((copy: Copy) => void) | undefined} */
let listener;

/** @param {Copy["state"]} state */
function tell(state, done = 0) {
  copy = { state, done };
  if (state === "ready") document.documentElement.dataset.offline = state;
  listener?.(copy);
}

/** Calls it now, and after every change. @param {(copy: Copy) => void} changed */
export function watchCopy(changed) {
  listener = changed;
  listener(copy);
}

const pageLoad = () =>
  document.readyState === "complete" || new Promise((loaded) => addEventListener("load", loaded));

/** Not one that another site has, higher up on the same origin. */
async function registered() {
  const found = await workers.getRegistration(root).catch(() => undefined);
  return found?.scope === location.origin + root ? found : undefined;
}

/** @param {ServiceWorker} worker @returns {Promise<boolean>} whether it came to serve */
async function settled(worker) {
  const asking = setInterval(() => worker.postMessage({ progress: true }), ASK_EVERY);
  while (worker.state !== "activated" && worker.state !== "redundant") {
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
  clearInterval(asking);
  return worker.state === "activated";
}

/** @param {ServiceWorkerRegistration | undefined} registration */
async function follow(registration) {
  const worker = registration?.active ?? registration?.waiting ?? registration?.installing;
  if (!worker || !(await settled(worker))) return tell("failed");
  worker.postMessage({ language });
  tell("ready");
}

/** A download that broke off goes on with the files that it still lacks. */
export async function keepCopy() {
  if (removed.read()) removed.write(false);
  tell("fetching");
  await follow(await workers.register(root + SERVICE_WORKER).catch(() => undefined));
}

/** Games and settings stay. The page is loaded afresh, since it can't let go of its worker. */
export async function removeCopy() {
  if (isStaticSite) removed.write(true);
  await (await registered())?.unregister();
  const ours = (await caches.keys()).filter((name) => name.startsWith(`scopa ${location.origin}${root} `));
  await Promise.all(ours.map((name) => caches.delete(name)));
  location.reload();
}

/**
 * Lets an upgrade that has already arrived take over, and reloads. The page must not have started yet:
 * if the old worker gets a request as it stops, Chromium puts the change off, perhaps into a deal.
 */
export async function upgradeCopy() {
  const waiting = workers.controller && (await registered())?.waiting;
  if (!waiting) return;
  await pageLoad();
  workers.addEventListener("controllerchange", () => location.reload());
  waiting.postMessage({ takeOver: true });
  await new Promise((goOn) => {
    // The only answer is a refusal.
    workers.addEventListener("message", goOn);
    setTimeout(goOn, LONGEST_HANDOVER);
  });
}

async function start() {
  workers.onmessage = ({ data }) => copy.state === "fetching" && tell("fetching", data.done);
  addEventListener("online", () => copy.state === "failed" && keepCopy());
  const registration = await registered();
  if (registration?.active) return follow(registration);
  if (registration || (isStaticSite && !removed.read())) {
    tell("fetching");
    await pageLoad();
    keepCopy();
  }
}

/** @type {Promise<void> | undefined} */
let started;

/** Settles once it is known whether there is a copy. */
export const startCopy = () => (started ??= start());
