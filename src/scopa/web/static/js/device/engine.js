/** The page's end of the worker in which the Python runs. */

/** @typedef {{port: MessagePort | Worker, ready: Promise<unknown>}} Engine */

// The worker gives a sign of life every few seconds. No event tells that a shared one has died.
const SILENT_FOR = 30_000;
const STARTED = 0;

export class NotStarted extends Error {}

/** @type {Engine | undefined} */
let engine;
let asked = STARTED;
let watchdog = 0;
/** @type {Map<number, {resolve: (response: any) => void, reject: (error: Error) => void}>} */
const waiting = new Map();

/** @param {number} number */
const reply = (number) => new Promise((resolve, reject) => waiting.set(number, { resolve, reject }));

/** The next request starts it afresh. @param {string} why */
function stop(why) {
  if (engine?.port instanceof Worker) engine.port.terminate();
  else engine?.port.close();
  engine = undefined;
  const error = waiting.has(STARTED) ? new NotStarted(why) : new Error(why);
  for (const { reject } of waiting.values()) reject(error);
  waiting.clear();
}

function expectNews() {
  clearTimeout(watchdog);
  if (waiting.size) watchdog = setTimeout(stop, SILENT_FOR, "The worker has fallen silent.");
}

/** @param {MessageEvent} news */
function hear({ data: { number, response, fault, isFatal } }) {
  if (isFatal) stop(fault);
  else if (fault) waiting.get(number)?.reject(new Error(fault));
  else waiting.get(number)?.resolve(response && JSON.parse(response));
  waiting.delete(number);
  expectNews();
}

/** Starts the engine, if it is not running. @returns {Engine} */
export function wake() {
  if (engine) return engine;
  const script = new URL("./worker.js", import.meta.url);
  // Where the browser lets it, one worker outlasts the page, and the next page finds Python running.
  const options = /** @type {const} */ ({ type: "module", extendedLifetime: true });
  const worker = "SharedWorker" in self ? new SharedWorker(script, options) : new Worker(script, options);
  engine = { port: "port" in worker ? worker.port : worker, ready: reply(STARTED).catch(() => {}) };
  engine.port.onmessage = hear;
  worker.onerror = () => stop("The worker did not load.");
  return engine;
}

/** See `respond` in device/routes.py. @param {object} message @param {ArrayBuffer} content @returns {Promise<any>} */
export function ask(message, content) {
  asked += 1;
  wake().port.postMessage({ number: asked, message: JSON.stringify(message), content });
  const response = reply(asked);
  expectNews();
  return response;
}
