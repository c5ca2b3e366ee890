/** Buttons for when play has paused: the way on after a deal, and a stand-in for someone who is gone. */

import { guarded } from "../../lib/dialogs.js";
import { button, refill } from "../../lib/dom.js";
import { seatName } from "../../lib/names.js";
import { _ } from "../../lib/words.js";
import { onwardButton } from "../sheet/sheet.js";
import { dealIsOver } from "../state.js";

/** @import { Part, Table } from "../table.js" */
/** @import { Transport } from "../../transport/transport.js" */

/** For one absent player at a time. @param {Transport} transport @param {View} view */
function standInButtons(transport, view) {
  const seat = view.seats.findIndex(
    ({ replaceable, level }, seat) => replaceable && !level && seat !== view.seat,
  );
  if (seat < 0 || view.seat === null || view.phase === "finished") return [];
  const standIn = guarded(() => transport.seatHops(seat, "medium"));
  const label = _("Let Hops play for {name}", { name: seatName(view, seat) });
  return [button(label, standIn, { "data-action": "stand-in", "data-seat": seat })];
}

/** @param {Table} table @param {() => void} openSheet @returns {Part} */
export const mountNotices = (table, openSheet) => ({
  draw(shown) {
    const onward = dealIsOver(shown) ? [button(_("Result"), openSheet), onwardButton(table, shown.view)] : [];
    const buttons = [...onward, ...standInButtons(table.transport, shown.view)];
    table.el("notices").hidden = !buttons.length;
    refill(table.el("notices"), ...buttons);
  },
});
