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

/** @param {MessagePort | Window} port */
function serve(port) {
  /** @param {number} number @param {Promise<string | undefined>} work */
  async function reply(number, work) {
    const pulse = setInterval(() => port.postMessage({}), SIGN_OF_LIFE);
    try {
      port.postMessage({ number, response: await work });
    } catch (error) {
      const isFatal = number === STARTED || !(error instanceof Error && error.name === "PythonError");
      port.postMessage({ number, fault: String(error), isFatal });
      // A moment later, so that every page that waits has heard.
      if (isFatal) setTimeout(() => close());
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
