/** The seats that this browser holds at tables, and opening new ones. */
import { api } from "./api.js";
import { _ } from "./i18n.js";
import { changeSettings, settings } from "./settings.js";
import { isObject, remembers, stored } from "./storage.js";

/** @import { Rules, Ticket, View } from "./types.js" */

/**
 * @typedef {object} HeldSeat
 * @property {string} token
 * @property {number} at when it was last used
 * @property {boolean} [done] the match is over and has been counted
 * @property {boolean} [invited] a rematch that this browser has not yet joined, so does not count
 * @property {[number, string]} [seal] the latest deal's number, and its seal as first shown
 */

const FINISHED_SEATS_KEPT = 50;
const SLOWEST_NAVIGATION = 10_000;

/** @param {unknown} data @returns {Record<string, HeldSeat>} */
function cleanSeats(data) {
  const entries = Object.entries(isObject(data) ? data : {});
  return Object.fromEntries(entries.filter(([, seat]) => /^[\w-]+$/.test(seat?.token ?? "")));
}

const store = stored("seats", cleanSeats);

/** Most recently used first. */
export const heldSeats = () => Object.entries(store.read()).sort(([, a], [, b]) => b.at - a.at);

/** @param {string} id @returns {HeldSeat | undefined} */
export const heldSeat = (id) => store.read()[id];

/** @param {string} id @returns {string | null} */
export const tokenFor = (id) => heldSeat(id)?.token ?? null;

/** @param {string} id @param {Partial<HeldSeat> & {token: string}} changes */
export function holdSeat(id, changes) {
  const seats = store.read();
  seats[id] = { ...seats[id], at: Date.now(), ...changes };
  const finished = heldSeats().filter(([other, seat]) => seat.done && other !== id);
  for (const [old] of finished.slice(FINISHED_SEATS_KEPT)) delete seats[old];
  store.write(seats);
}

/** A rematch keeps the seats and their tokens. @param {View} view */
export function followRematch({ id, rematch }) {
  const token = tokenFor(id);
  if (token && rematch && !heldSeat(rematch)) holdSeat(rematch, { token, invited: true });
}

/** @param {string} id */
export function dropSeat(id) {
  const { [id]: _dropped, ...others } = store.read();
  store.write(others);
}

/** Settles only if the player comes back, so that a second tap opens no second table. @param {Ticket} ticket */
export function goToTable({ id, token }) {
  holdSeat(id, { token });
  // With no storage the token rides in the fragment, which browsers never send.
  location.assign(`/t/${id}${remembers ? "" : `#seat=${token}`}`);
  return new Promise((resolve) => {
    addEventListener("pageshow", resolve, { once: true });
    setTimeout(resolve, SLOWEST_NAVIGATION);
  });
}

/**
 * @param {Rules} rules
 * @param {string} others who takes the other seats: a level, or "open"
 * @param {{name?: string, practice?: boolean}} [options]
 */
export async function openTable(
  rules,
  others,
  { name = settings.name || _("Player"), practice = false } = {},
) {
  const seats = ["me", ...Array(rules.players - 1).fill(others)];
  const ticket = await api("POST", "/tables", { body: { name, rules, seats, practice } });
  if (others === "open") changeSettings({ name });
  await goToTable(ticket);
}
