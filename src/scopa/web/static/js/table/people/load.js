/** Fetches what only a table with other people needs. */

import { asset, h } from "../../lib/dom.js";

/** @param {string} name */
const styleSheet = (name) =>
  new Promise((onload, onerror) =>
    document.head.append(h("link", { rel: "stylesheet", href: asset(`css/${name}.css`), onload, onerror })),
  );

/** @param {View} view */
export const isSolo = (view) => view.seats.every(({ kind }, seat) => kind === "bot" || seat === view.seat);

export async function loadPeople() {
  const [people] = await Promise.all([import("./people.js"), styleSheet("lobby"), styleSheet("people")]);
  return people.mountPeople;
}
