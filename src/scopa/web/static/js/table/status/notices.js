/** Buttons for when play has paused: the way on after a deal, or without someone who is gone. */

import { button, refill } from "../../lib/dom.js";
import { _ } from "../../lib/words.js";
import { dealIsOver, offeredMoves } from "../state.js";

/** @import { Part, Table } from "../table.js" */

/** @param {Table} table @returns {Part} */
export const mountNotices = (table) => ({
  draw(shown) {
    // A row of buttons would move the cards in the middle of a choice.
    if (table.state.lifted && offeredMoves(table.state).length) return;
    const view = table.state.latest ?? shown.view;
    const onward = dealIsOver(shown)
      ? [table.sheet && button(_("Result"), table.sheet.open), table.sheet?.onward(shown.view)]
      : [view.phase !== "finished" && table.people?.onward(view)];
    const buttons = [...onward, ...(table.people?.notices(view) ?? [])];
    table.el("notices").hidden = !buttons.some(Boolean);
    refill(table.el("notices"), ...buttons);
  },
});
