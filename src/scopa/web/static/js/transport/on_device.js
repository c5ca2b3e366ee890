/** Which requests this device answers by itself. The scripts that do so are loaded only then. */

import { isDeviceTable } from "../lib/addresses.js";
import { notify } from "../lib/dialogs.js";
import { isKept, isStaticSite } from "../lib/keeping.js";
import { _ } from "../lib/words.js";
import { Refusal } from "./transport.js";

/** Once the game is kept here, only what concerns other people goes to a server. @param {string} path @param {object} [body] */
export function isForDevice(path, body) {
  const [, first, id] = path.split(/[/?]/);
  const seats = body && "seats" in body && Array.isArray(body.seats) ? body.seats : [];
  const isShared = first === "tables" && id ? !isDeviceTable(id) : seats.includes("open");
  if (isShared || first === "codes" || first === "reports") return isStaticSite;
  return isKept() || (first === "tables" && !!id);
}

export const loadDevice = () =>
  import("./device.js").catch(() => {
    throw new Refusal(
      "unreachable",
      _("The game could not be loaded. Check the connection and reload the page."),
    );
  });

/** Starting takes seconds, which are best spent while the player is looking at something else. */
export const warmDevice = () => isKept() && loadDevice().then(({ wake }) => wake(), console.warn);

export const reclaimSeats = () =>
  isKept() && loadDevice().then((device) => device.reclaimSeats(), console.warn);

/** Stands in for the socket. @type {typeof import("./socket.js").liveSocket} */
export function deviceFeed(path, token, received, changed) {
  const feed = loadDevice().then(({ follow }) => follow(path.split("/")[2], token, received, changed));
  const probe = () =>
    void feed.then(
      (look) => look(),
      // Browsers remember a script that failed to load, so only a reload helps.
      (error) => notify(error.message, new Promise(() => {})),
    );
  return { connect: probe, reconnect: probe, probe, disconnect() {} };
}
