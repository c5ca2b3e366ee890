/** The seats that this browser holds at tables, and their tokens. */

import { isObject, remembers, stored } from "../lib/storage.js";

/** @import { Noted, SeatNotes } from "../lib/results.js" */

/** @typedef {Noted & {token: string, at: number}} HeldSeat `at` is when it was last used */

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

/** @param {string} id */
export function dropSeat(id) {
  const { [id]: _dropped, ...others } = store.read();
  store.write(others);
}

/** Settles only if the player comes back, so that a second tap opens no second table. @param {Api["Ticket"]} ticket */
export function goToTable({ id, token }) {
  holdSeat(id, { token });
  // With no storage the token rides in the fragment, which browsers never send.
  location.assign(`/t/${id}${remembers() ? "" : `#seat=${token}`}`);
  return new Promise((resolve) => {
    addEventListener("pageshow", resolve, { once: true });
    setTimeout(resolve, SLOWEST_NAVIGATION);
  });
}
