/** The page's end of the worker in which the Python runs. */

/** @type {Worker | undefined} */
let worker;
let asked = 0;
/** @type {Map<number, {resolve: (response: any) => void, reject: (error: Error) => void}>} */
const waiting = new Map();

/** Starts the engine, if it is not running. One that fails is started afresh for the next request. */
export function wake() {
  if (worker) return worker;
  const started = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  /** @param {string} why */
  function stop(why) {
    started.terminate();
    worker = undefined;
    for (const { reject } of waiting.values()) reject(new Error(why));
    waiting.clear();
  }
  started.onerror = () => stop("The worker did not load.");
  started.onmessage = ({ data: { number, response, fault } }) => {
    if (fault) return stop(fault);
    waiting.get(number)?.resolve(JSON.parse(response));
    waiting.delete(number);
  };
  worker = started;
  return worker;
}

/** See `respond` in device/routes.py. @param {object} message @param {ArrayBuffer} content @returns {Promise<any>} */
export const ask = (message, content) =>
  new Promise((resolve, reject) => {
    asked += 1;
    waiting.set(asked, { resolve, reject });
    wake().postMessage({ number: asked, message: JSON.stringify(message), content });
  });
