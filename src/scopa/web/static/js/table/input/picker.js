/** Sends the moves that the player picks, unless the coach holds them back. */

import { mountPicking } from "../../board/picking/picker.js";
import { messageOf, notify } from "../../lib/dialogs.js";
import { _ } from "../../lib/words.js";
import { isError } from "../../transport/transport.js";

/** @import { Shown } from "../state.js" */
/** @import { Table } from "../table.js" */

/** @param {Table} table */
export function mountPicker(table) {
  const { state, transport } = table;
  const picking = mountPicking(table, async (move) => {
    if (!state.shown) return;
    try {
      const { version } = state.shown.view;
      if (!(await table.coach?.holds(move))) await transport.play(move, version);
    } catch (error) {
      const overtaken = isError(error, "stale_version", "not_your_turn");
      notify(overtaken ? _("The table has just changed. Look again, then play.") : messageOf(error));
      transport.refresh();
    }
  });
  return { ...picking, draw: (/** @type {Shown} */ { frame }) => picking.draw(frame.hand) };
}
