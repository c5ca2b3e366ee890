/** "Teach me": the advised move with its reasons, and the comparison of all moves. */

import { moveChips } from "../../board/cards.js";
import { confirmed, notify, onPress } from "../../lib/dialogs.js";
import { h, refill } from "../../lib/dom.js";
import { hasOtherPeople, moveName, splitMove, takenBy } from "../../lib/names.js";
import { settings } from "../../lib/settings.js";
import { _, formatted, signed } from "../../lib/words.js";
import { announce } from "../playback/narration.js";
import { offeredMoves } from "../state.js";

/** @import { Part, Table } from "../table.js" */

const SLOW_HINT_MS = 2000;

/** @param {Api["ComparedMove"]} move @param {number} index */
function comparisonRow({ move, loss, scopa_risk: risk }, index) {
  // Only what is impossible or certain may read as 0% or 100%.
  const chance = risk === 0 || risk === 1 ? risk : Math.min(0.99, Math.max(0.01, risk));
  return h(
    "tr",
    h("th", { scope: "row" }, moveChips(move), index === 0 && h("small", _("Hops’s choice"))),
    h("td", loss === 0 ? _("Best") : signed(-loss)),
    h("td", formatted(chance, { style: "percent" })),
  );
}

/** @param {Table} table @returns {Part} */
export function mountHint(table) {
  const { el, state, board, transport, redraw } = table;
  const current = (/** @type {View} */ view) =>
    state.hint?.version === view.version && offeredMoves(state).length ? state.hint : null;

  /** @param {string} text */
  function think(text) {
    state.thinking = text;
    redraw();
  }

  onPress(el("teach"), async () => {
    if (state.shown?.busy) table.pace.hurried = true;
    if (!state.latest?.legal.length) return notify(_("Ask when it is your turn."));
    if (!state.latest.coached && !(await confirmed(el("practice", HTMLDialogElement)))) return;
    think(_("Hops is thinking…"));
    const slow = setTimeout(
      () => think(_("This is taking a while. The first hint can take half a minute.")),
      SLOW_HINT_MS,
    );
    try {
      state.hint = await transport.hint(settings.deck);
      announce(table, `${moveName(state.hint.move)}. ${state.hint.reasons.join(" ")}`);
      if (!state.latest.coached) transport.refresh();
    } finally {
      clearTimeout(slow);
      think("");
    }
  });
  onPress(el("hint-close"), () => {
    board.cards.get(splitMove(state.hint?.move ?? "").card)?.focus();
    state.hint = null;
    redraw();
  });

  return {
    draw({ view }) {
      const [hint, { thinking }] = [current(view), state];
      el("teach").hidden =
        view.seat === null || view.phase === "finished" || (hasOtherPeople(view) && !view.practice);
      el("teach").classList.toggle("idle", !offeredMoves(state).length);
      el("hint").hidden = !hint && !thinking;
      el("hint").classList.toggle("thinking", !!thinking);
      refill(el("hint-text"), hint && moveChips(hint.move), hint ? ` ${hint.reasons.join(" ")}` : thinking);
      refill(el("comparison"), ...(hint?.compare.map(comparisonRow) ?? []));
    },
    mark({ view }) {
      const move = current(view)?.move ?? "";
      board.mark("advised", [splitMove(move).card, ...takenBy(move)]);
      for (const choice of el("choices").children)
        choice.classList.toggle("advised", choice.getAttribute("data-move") === move);
    },
  };
}
