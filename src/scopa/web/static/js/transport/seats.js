/** The seats that this browser holds at tables, and their tokens. */

import { tableAddress } from "../lib/addresses.js";
import { isObject, remembers, stored } from "../lib/storage.js";

/** @import { Noted, SeatNotes } from "../lib/results.js" */

/** @typedef {Noted & {token: string, at: number}} HeldSeat `at` is when it was last used */

/**
 * A token that holds no seat as far as this browser knows, but may yet.
 * @typedef {object} Claim
 * @property {string} token
 * @property {boolean} [asked] it was sent for a seat, and no answer has come
 * @property {number} [seat] the seat that it held, which it gets back if that was reopened
 * @property {[string, object]} [opening] the route and body of the request for a new table
 */

const FINISHED_SEATS_KEPT = 50;
const CLAIMS_KEPT = 20;
const SLOWEST_NAVIGATION = 10_000;

/** @param {unknown} data @returns {Record<string, HeldSeat>} */
function cleanSeats(data) {
  const entries = Object.entries(isObject(data) ? data : {});
  return Object.fromEntries(entries.filter(([, seat]) => /^[\w-]+$/.test(seat?.token ?? "")));
}

const store = stored("seats", cleanSeats);
const claims = stored("claims", /** @type {(data: unknown) => Record<string, Claim>} */ (cleanSeats));

export const newToken = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join(
    "",
  );

/** @param {string} id @returns {Claim | undefined} */
export const claimFor = (id) => claims.read()[id];

/** @param {string} id @param {Claim | null} claim */
export function keepClaim(id, claim) {
  const { [id]: old, ...others } = claims.read();
  const recent = Object.fromEntries(Object.entries(others).slice(-CLAIMS_KEPT));
  if (old || claim) claims.write(claim ? { ...recent, [id]: claim } : recent);
}

/** Most recently used first. */
export const heldSeats = () => Object.entries(store.read()).sort(([, a], [, b]) => b.at - a.at);

/** @param {string} id @returns {HeldSeat | undefined} */
const heldSeat = (id) => store.read()[id];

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

/** @param {string} id @returns {SeatNotes} */
export const seatNotes = (id) => ({
  read: () => heldSeat(id),
  write(changes) {
    const held = heldSeat(id);
    if (held) holdSeat(id, { ...held, ...changes });
  },
});

/** A rematch keeps the seats and their tokens. @param {View} view */
export function followRematch({ id, rematch }) {
  const token = tokenFor(id);
  if (token && rematch && !heldSeat(rematch)) holdSeat(rematch, { token, invited: true });
}

/** Its token is kept as a claim. @param {string} id */
export function dropSeat(id) {
  const { [id]: dropped, ...others } = store.read();
  store.write(others);
  if (dropped) keepClaim(id, { token: dropped.token, seat: dropped.seat ?? claimFor(id)?.seat });
}

/**
 * Settles only if the player comes back, so that a second tap opens no second table.
 * @param {{id: string, token: string | null}} ticket @param {{watch?: boolean}} [options] if it holds no seat
 */
export function goToTable({ id, token }, { watch = false } = {}) {
  if (token && !heldSeat(id)) holdSeat(id, { token, invited: true });
  // With no storage the token rides in the fragment, which browsers never send.
  const fragment = [token && !remembers() && `seat=${token}`, watch && "watch"].filter(Boolean).join("&");
  location.assign(`${tableAddress(id)}${fragment && `#${fragment}`}`);
  return new Promise((resolve) => {
    addEventListener("pageshow", resolve, { once: true });
    setTimeout(resolve, SLOWEST_NAVIGATION);
  });
}
