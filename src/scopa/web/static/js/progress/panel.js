/** What the panels share: the sums that they show, and shapes placed by percent, so that text never shrinks. */

import { summed } from "../history/figures.js";
import { byId, svg } from "../lib/dom.js";

/** @import { Game } from "../history/games.js" */

/**
 * Adds up one table of the games' figures.
 * @param {Game[]} games newest first @param {"points" | "ideas" | "dealt"} table
 * @param {number} [enough] no older game is added once there are this many deals
 */
export function totals(games, table, enough = Infinity) {
  const rows = [];
  let deals = 0;
  for (const { figures } of games) {
    if (!figures || deals >= enough) continue;
    rows.push(...Object.entries(figures[table]));
    deals += figures.deals;
  }
  return { deals, rows: summed(rows) };
}

/** Shows the panel's figures, or else what will be there. @param {string} id @param {boolean} hasFigures */
export function showPanel(id, hasFigures) {
  byId(`${id}-body`).hidden = !hasFigures;
  byId(`${id}-empty`).hidden = hasFigures;
}

/** From a value to its place between two ends, from 0 to 100. @param {number} from @param {number} to */
export const axis = (from, to) => (/** @type {number} */ value) => (100 * (value - from)) / (to - from);

/** @param {number} place */
export const percent = (place) => `${place.toFixed(2)}%`;

/** @param {string} tag @param {string} kind its class @param {Record<string, string | number>} at @param {string} [text] */
export function shape(tag, kind, at, text = "") {
  const attributes = Object.fromEntries(Object.entries(at).map(([name, value]) => [name, `${value}`]));
  return Object.assign(svg(tag, { class: kind, ...attributes }), { textContent: text });
}

/** A stretch of a horizontal axis. @param {string} kind @param {number} from @param {number} to @param {number} y its middle @param {number} height */
export const bar = (kind, from, to, y, height) =>
  shape("rect", kind, {
    x: percent(from),
    width: percent(to - from),
    y: y - height / 2,
    height,
    rx: height / 2,
  });

/** @param {string} kind @param {string | null} label null if the text beside it says as much @param {...Element} shapes */
export const chart = (kind, label, ...shapes) =>
  svg(
    "svg",
    { class: `chart ${kind}`, ...(label ? { role: "img", "aria-label": label } : { "aria-hidden": "true" }) },
    ...shapes,
  );
