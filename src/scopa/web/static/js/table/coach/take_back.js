/** The button that takes a move back, against Hops. */

import { announce } from "../../board/narration.js";
import { notify, onPress } from "../../lib/dialogs.js";
import { _ } from "../../lib/words.js";
import { isSolo } from "../people/load.js";
import { tool } from "./dock.js";

/** @import { Shown } from "../state.js" */
/** @import { Table } from "../table.js" */

/** @param {View} view */
const lastOwnMove = (view) =>
  view.phase === "playing" ? view.plays.findLast(({ seat }) => seat === view.seat)?.move : undefined;

/** @param {Table} table */
export function mountTakeBack(table) {
  const { el, state, transport } = table;
  const button = tool("undo", _("Take back"), { id: "take-back" });
  el("score").before(button);
  let undone = { version: -1, move: "" };

  onPress(button, async () => {
    const view = state.latest;
    const move = view && lastOwnMove(view);
    if (!move) return notify(_("Only a move of yours in the deal in play can be taken back."));
    if (state.sending) return;
    await transport.takeBack(view.version);
    undone = { version: state.latest?.version ?? -1, move };
    announce(table, _("Your move is taken back."));
  });

  return {
    /** The move that was taken back to reach this position, if one was. */
    undone: () => (undone.version === state.latest?.version ? undone.move : undefined),
    /** @param {Shown} shown */
    draw({ view }) {
      button.hidden = !isSolo(view);
      button.ariaDisabled = `${!lastOwnMove(view)}`;
    },
  };
}
