/** This page's table: its id, the seat's token, and the newest view. */
import { api } from "../api.js";
import { dropSeat, holdSeat, tokenFor } from "../seats.js";

/** @import { View } from "../types.js" */

export const tableId = location.pathname.split("/")[2];

const fragment = new URLSearchParams(location.hash.slice(1));

/** From a private link that moves a seat here. */
export const offeredToken = fragment.get("move");

/** The history entry keeps the token through a reload where storage is blocked. @type {string | null} */
export let token = null;

/** @type {View | null} */
export let latest = null;

/** @param {string | null} held */
export function useToken(held) {
  if (held) holdSeat(tableId, { token: held, invited: undefined });
  else if (token && tokenFor(tableId) === token) dropSeat(tableId);
  token = held;
  history.replaceState({ ...history.state, token }, "", location.pathname);
}

useToken(fragment.get("seat") ?? tokenFor(tableId) ?? history.state?.token ?? null);

/** @type {((view: View) => void)[]} */
const listeners = [];

/** @param {(view: View) => void} listener */
export const onView = (listener) => listeners.push(listener);

/** Takes a view unless it is older than the one we have. @param {View} view */
export function receive(view) {
  if (latest && view.version < latest.version) return;
  latest = view;
  for (const listener of listeners) listener(view);
}

/** @param {string} path below the table's own */
export const get = (path) => api("GET", `/tables/${tableId}${path}`, { token });

/** @param {string} path below the table's own @param {object} [body] @param {number} [patience] in ms */
export const post = (path, body, patience) =>
  api("POST", `/tables/${tableId}${path}`, { token, body, patience });

/** A server put back from a backup really is at an older version, which only a fresh page can show. */
export async function noticeRestore() {
  const known = latest?.version ?? 0;
  const view = await get("").catch(() => null);
  if (view && view.version < known) location.reload();
}

/** Posts something whose answer is the new view. @param {string} path @param {object} [body] */
export async function act(path, body) {
  const view = await post(path, body);
  // At the same version the socket may already have brought fresher news of who is there.
  if (view.version !== latest?.version) receive(view);
}
