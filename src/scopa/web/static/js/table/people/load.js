/** Fetches what only a table with other people needs. */

import { styleSheet } from "../../lib/dom.js";

/** @param {View} view */
export const isSolo = (view) => view.seats.every(({ kind }, seat) => kind === "bot" || seat === view.seat);

export async function loadPeople() {
  const [people] = await Promise.all([import("./people.js"), styleSheet("lobby"), styleSheet("people")]);
  return people.mountPeople;
}
