/** The API, answered on this device: the engine decides, and the page stores before it tells. */

import { ask, NotStarted, wake } from "../device/engine.js";
import { readLog, storedView, storeLogs, unfinishedIds, watchLogs } from "../device/logs.js";
import { notify } from "../lib/dialogs.js";
import { _, language } from "../lib/words.js";
import { holdSeat, tokenFor } from "./seats.js";
import { isError, Refusal } from "./transport.js";

/** @import { Log } from "../device/logs.js" */
/** @import { Link } from "./transport.js" */

export { wake };

const RETRY_AFTER = 3000;
const WAIT_UNEXPLAINED = 1000;

/**
 * @param {string} method @param {string} address after /api @param {object} [body] @param {string | null} [token]
 * @returns {Promise<any>}
 */
export async function request(method, address, body, token = null) {
  const [path, search] = address.split("?");
  const [, first, id, route] = path.split("/");
  const log = first === "tables" && id ? await readLog(id) : undefined;
  // So a table shows at once, while the engine is still starting.
  const view = method === "GET" && !route && log && storedView(log, token);
  if (view) return view;

  // Nobody is watching for these, which pages send by themselves.
  if (method === "POST" && first !== "studies") explainWait();
  const content = await new Blob([body instanceof Blob ? body : JSON.stringify(body ?? {})]).arrayBuffer();
  const query = Object.fromEntries(new URLSearchParams(search));
  /** @type {Record<string, Log>} */
  const logs = log ? { [id]: log } : {};
  for (;;) {
    const { answer, changed, refusal } = await ask(
      { method, path, query, token, language, logs },
      content,
    ).catch(failed);
    if (refusal) throw new Refusal(refusal.code, refusal.message);
    // If another tab got there first, the request is decided again on what that tab did.
    const newer = await storeLogs(changed, logs, token ?? answer.token);
    if (!newer) return answer;
    logs[newer.id] = newer;
  }
}

/** A browser that is killed may lose the last minute of its localStorage, but it never loses a log. */
export async function reclaimSeats() {
  for (const id of await unfinishedIds()) {
    const log = !tokenFor(id) && (await readLog(id));
    if (log) holdSeat(id, { token: log.token });
  }
}

function explainWait() {
  const { ready } = wake();
  const timer = setTimeout(
    () => notify(_("Getting the game ready on this device…"), ready),
    WAIT_UNEXPLAINED,
  );
  ready.then(() => clearTimeout(timer));
}

/** With a server's codes, so that callers know what to try again. @param {unknown} error @returns {never} */
function failed(error) {
  console.warn(error);
  throw error instanceof NotStarted
    ? new Refusal(
        "unreachable",
        _("The game could not be started on this device. Check the connection and try again."),
      )
    : new Refusal("server_error", _("This device could not work that out. Your games are safe."));
}

/**
 * Passes on a table's views, whichever tab changes it, and takes Hops's turns.
 * @param {string} id @param {() => string | null} token
 * @param {(view: View) => void} received @param {(link: Link) => void} changed
 * @returns {() => void} looks at the table afresh
 */
export function follow(id, token, received, changed) {
  let looking = Promise.resolve();
  let retry = 0;

  async function catchUp() {
    clearTimeout(retry);
    try {
      /** @type {View} */
      const view = await request("GET", `/tables/${id}`, undefined, token());
      received(view);
      if (view.seats[view.turn ?? -1]?.level) await request("POST", `/tables/${id}/hops`, undefined, token());
      changed("live");
    } catch (error) {
      if (!(error instanceof Refusal)) return reportError(error);
      const link = isError(error, "unknown_table")
        ? "unknown"
        : isError(error, "bad_token")
          ? "unseated"
          : "stalled";
      if (link === "stalled") retry = setTimeout(look, RETRY_AFTER);
      changed(link);
    }
  }

  function look() {
    looking = looking.then(catchUp);
  }

  wake();
  watchLogs((other) => other === id && look());
  addEventListener("pageshow", ({ persisted }) => persisted && look());
  return look;
}
