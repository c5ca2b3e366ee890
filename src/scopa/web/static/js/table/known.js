/** Fetches what only the daily deal, a friend's deal, or sending a deal needs. */

import { notify } from "../lib/dialogs.js";
import { styleSheet } from "../lib/dom.js";
import { _ } from "../lib/words.js";

/** @import { Table } from "./table.js" */

const failure = () => _("Part of the page could not be loaded. Reload it to try again.");

/** Gives a function to call with each view. @param {Table} table */
export function watchForKnownDeal(table) {
  const { state } = table;

  /** @param {Api["KnownDealView"]} known */
  async function load(known) {
    state.awaitsKnown = true;
    try {
      const [{ mountKnownDeal }] = await Promise.all([import("../known/table.js"), styleSheet("known")]);
      state.known = mountKnownDeal(table, known);
      if (state.latest) state.known.receive?.(state.latest);
    } catch {
      notify(failure());
    }
    state.awaitsKnown = false;
    table.redraw();
  }

  let asked = false;
  return (/** @type {View} */ view) => {
    state.known?.receive?.(view);
    if (view.known_deal && !asked) load(view.known_deal);
    asked = true;
  };
}

/** @param {View} view of a finished deal */
export async function sendDeal(view) {
  const sending = await import("../known/send.js").catch(() => notify(failure()));
  await sending?.sendFromTable(view);
}
