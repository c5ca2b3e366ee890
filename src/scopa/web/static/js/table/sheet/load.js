/** The score sheet and the seal's check are fetched once a deal is under way, so a first move needn't wait. */

import { notify } from "../../lib/dialogs.js";
import { styleSheet } from "../../lib/dom.js";
import { _ } from "../../lib/words.js";
import { dealIsOver } from "../state.js";

/** @import { Part, Table } from "../table.js" */

/** @param {View} view */
const isUnderWay = ({ deal, phase, plays, rules }) =>
  deal > 1 || phase === "finished" || plays.length >= 2 * rules.players;

/** Remembers each deal's seal as first shown. @param {Table} table */
function watchSeals({ state: { seals }, transport: { notes } }) {
  const remembered = notes.read()?.seal;
  if (Array.isArray(remembered)) seals.set(...remembered);
  return (/** @type {View} */ { deal, seal, result, revealed }) => {
    if (!seal || result || revealed || seals.has(deal)) return;
    seals.set(deal, seal);
    notes.write({ seal: [deal, seal] });
  };
}

/** @param {Table} table @returns {Part} */
export function mountEnding(table) {
  const { root, state } = table;
  const noteSeal = watchSeals(table);
  /** @type {Promise<boolean> | undefined} */
  let loading;
  /** @type {Part | undefined} */
  let seal;
  let failedInPlay = false;

  async function fetchParts() {
    const parts = Promise.all([import("./sheet.js"), import("./seal.js"), styleSheet("sheet")]);
    const loaded = await parts.catch(() => null);
    if (!loaded) {
      failedInPlay = state.latest?.phase === "playing";
      if (!failedInPlay) complain();
      return false;
    }
    table.sheet = loaded[0].mountSheet(table);
    seal = loaded[1].mountSeal(table);
    table.redraw();
    return true;
  }
  const load = () => (loading ??= fetchParts());
  const complain = () => notify(_("Part of the page could not be loaded. Reload it to try again."));

  for (const opener of root.querySelectorAll("[data-open=seal]"))
    opener.addEventListener("click", async () => (await load()) || complain());

  return {
    receive(view) {
      noteSeal(view);
      if (isUnderWay(view)) load();
      table.sheet?.receive?.(view);
    },
    draw(shown) {
      // Browsers remember a script that failed to load. The last play has just come, so the server is in reach.
      if (failedInPlay && dealIsOver(shown)) {
        failedInPlay = false;
        location.reload();
      }
      table.sheet?.draw?.(shown);
      seal?.draw?.(shown);
    },
    mark: (shown) => table.sheet?.mark?.(shown),
  };
}
