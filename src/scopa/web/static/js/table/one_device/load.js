/** Fetches what only a table on one device needs. */

import { notify } from "../../lib/dialogs.js";
import { styleSheet } from "../../lib/dom.js";
import { _ } from "../../lib/words.js";

/** @import { Part, Table } from "../table.js" */

/**
 * Gives the listener for the transport's views. Those of any other table go straight to `show`.
 * @param {Table} table @param {Part[]} parts @param {(view: View) => void} show
 */
export function watchForOneDevice(table, parts, show) {
  /** @type {Promise<((view: View) => void) | undefined> | undefined} */
  let loading;

  async function load() {
    const loaded = await Promise.all([import("./passing.js"), styleSheet("curtain")]).catch(() => null);
    if (!loaded) return void notify(_("Part of the page could not be loaded. Reload it to try again."));
    const { draw, follow } = loaded[0].mountPassing(table, show);
    parts.push({ draw });
    return follow;
  }

  return (/** @type {View} */ view) => {
    if (!view.one_device || !table.transport.isPlaying()) return show(view);
    loading ??= load();
    loading.then((follow) => follow?.(view));
  };
}
