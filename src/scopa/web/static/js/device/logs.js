/** The logs of the tables on this device. Without storage, the tab keeps the latest one. */

import { answer, read, write } from "../lib/database.js";
import { notify } from "../lib/dialogs.js";
import { _ } from "../lib/words.js";

/**
 * `entries` and `coached` are the table. Its player's `view` is only a copy, made by the scripts at `madeBy`.
 * @typedef {{id: string, entries: string[], coached: boolean, view: View}} Changed
 * @typedef {Changed & {token: string, madeBy: string, endedAt?: number}} Log
 */

const FINISHED_KEPT_FOR = 30 * 24 * 3_600_000;

/** The tables whose players have heard that nothing can be stored. @type {Set<string>} */
const warned = new Set();

const CHANNEL = "scopa.tables";
// A channel does not hear itself, and this tab has to hear of its own changes too.
const announcer = new BroadcastChannel(CHANNEL);

/** @param {(id: string) => void} listener */
export function watchLogs(listener) {
  new BroadcastChannel(CHANNEL).onmessage = ({ data }) => listener(data);
}

/** The window's name outlasts a reload and a link, even where all storage is blocked. @returns {Log[]} */
const inTab = () => (window.name.startsWith(`["${CHANNEL}",`) ? JSON.parse(window.name)[1] : []);

/** @param {Log | undefined} log */
const length = (log) => log?.entries.length ?? 0;

/** @param {string} id @returns {Promise<Log | undefined>} */
export async function readLog(id) {
  const stored = await read(({ tables }) => answer(tables.get(id))).catch(() => undefined);
  const unsaved = inTab().find((log) => log.id === id);
  return unsaved && length(unsaved) >= length(stored) ? unsaved : stored;
}

/** @returns {Promise<string[]>} */
export const unfinishedIds = () =>
  read(async ({ tables }) => {
    const ended = new Set(await answer(tables.index("endedAt").getAllKeys()));
    return (await answer(tables.getAllKeys())).filter((id) => !ended.has(id)).map(String);
  }).catch(() => []);

/** Unless an upgrade may have changed what a view holds. @param {Log} log @param {string | null} token */
export const storedView = (log, token) => log.token === token && log.madeBy === import.meta.url && log.view;

/**
 * Stores all the changes, unless one of the logs is no longer as it was `lent`. It then gives that one.
 * @param {Changed[]} changed @param {Record<string, Log>} lent @param {string} token
 * @returns {Promise<Log | undefined>}
 */
export async function storeLogs(changed, lent, token) {
  if (!changed.length) return;
  const logs = changed.map((log) => {
    const endedAt = log.view.phase === "finished" ? Date.now() : undefined;
    return { ...log, token, madeBy: import.meta.url, endedAt };
  });
  try {
    const newer = await write(async ({ tables }) => {
      for (const { id } of logs) {
        /** @type {Log | undefined} */
        const now = await answer(tables.get(id));
        if (length(now) > length(lent[id]) || (now?.coached && !lent[id].coached)) return now;
      }
      for (const log of logs) tables.put(log);
      const old = tables.index("endedAt").getAllKeys(IDBKeyRange.upperBound(Date.now() - FINISHED_KEPT_FOR));
      for (const id of await answer(old)) tables.delete(id);
    });
    if (newer) return newer;
    if (inTab().some(({ id }) => id in lent)) window.name = "";
  } catch {
    // The first change at a table is its opening, after which the page goes there.
    const isFirstMove = logs.some(({ id }) => id in lent && !warned.has(id) && warned.add(id));
    if (isFirstMove)
      notify(_("This browser’s storage is blocked or full, so this match lasts only as long as this tab."));
    window.name = JSON.stringify([CHANNEL, logs]);
  }
  for (const { id } of logs) announcer.postMessage(id);
}
