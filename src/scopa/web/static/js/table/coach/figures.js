/** The figures behind a hint, and every move compared. */

import { moveChips } from "../../board/cards.js";
import { h, refill } from "../../lib/dom.js";
import { sweepWords } from "../../lib/rules.js";
import { _, formatted, signed } from "../../lib/words.js";
import { dialog } from "./dock.js";

/** @import { Table } from "../table.js" */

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

function figuresDialog() {
  const columns = [_("Move"), _("Points against the best")].map((name) => h("th", { scope: "col" }, name));
  const head = h("thead", h("tr", ...columns, h("th", { scope: "col", id: "risk" })));
  const note = _(
    "Points are what Hops expects by the end of this deal, seeing only what you see. The risk is the chance that the next player can sweep the table.",
  );
  const moves = h("table.figures", head, h("tbody", { id: "comparison" }));
  return dialog("compare", _("Figures"), h("p", { id: "reasons" }), moves, h("p.muted", note));
}

/** @param {Table} table */
export function mountFigures({ root, el, state }) {
  root.append(figuresDialog());
  return (/** @type {Hint | null | undefined} */ hint) => {
    if (!hint || !state.latest) return el("compare", HTMLDialogElement).close();
    refill(el("risk"), sweepWords(state.latest.rules).risk);
    refill(el("reasons"), hint.reasons.join(" "));
    refill(el("comparison"), ...hint.compare.map(comparisonRow));
  };
}
