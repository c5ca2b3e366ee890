/** The worker that engine.js talks to. Several pages may share it, and it remembers nothing for any of them. */

import { startPython } from "./python.js";

const SIGN_OF_LIFE = 3000;
/** The number of the first reply, which nobody has asked for. */
const STARTED = 0;

const python = startPython(new URL("../../device/", import.meta.url));

/** @param {{message: string, content: ArrayBuffer}} request */
async function respond({ message, content }) {
  for (const response of (await python)(message, content)) {
    if (response) return response;
    // Between two searches, other requests get their turn.
    await new Promise((resolve) => setTimeout(resolve));
  }
}

/** @type {(MessagePort | Window)[]} */
const ports = [];

/** Python can't go on. Every page hears of it, or its next request would wait in vain. @param {string} fault */
function giveUp(fault) {
  for (const port of ports) port.postMessage({ fault, isFatal: true });
  setTimeout(() => close());
}

/** @param {MessagePort | Window} port */
function serve(port) {
  ports.push(port);
  /** @param {number} number @param {Promise<string | undefined>} work */
  async function reply(number, work) {
    const pulse = setInterval(() => port.postMessage({}), SIGN_OF_LIFE);
    try {
      port.postMessage({ number, response: await work });
    } catch (error) {
      const isMild = number !== STARTED && error instanceof Error && error.name === "PythonError";
      if (isMild) port.postMessage({ number, fault: String(error) });
      else giveUp(String(error));
    }
    clearInterval(pulse);
  }
  port.onmessage = (/** @type {MessageEvent} */ { data }) => reply(data.number, respond(data));
  reply(
    STARTED,
    python.then(() => undefined),
  );
}

if ("onconnect" in self) self.onconnect = (/** @type {MessageEvent} */ { ports }) => serve(ports[0]);
else serve(self);
