/** The totals, large enough to read from across the table, and one line on how the match stands. */

import { byId, h, icon, refill, styled } from "../lib/dom.js";
import { rulesSummary } from "../lib/rules.js";
import { _, dotted } from "../lib/words.js";

/** @import { Described } from "./match.js" */

/** @param {Described} match @param {number} side */
function panel({ names, totals, winner, nextDealer, rules }, side) {
  const deals = winner === null && side === nextDealer;
  return h(
    "li",
    { "data-side": side, "data-won": side === winner },
    h(
      "div.who",
      h("strong", { dir: "auto" }, names[side]),
      deals && h("span.badge", _("Dealer")),
      side === winner && h("span.badge", icon("check"), _("Winner")),
    ),
    h("div.total", h("b", `${totals[side]}`)),
    h("progress", { value: totals[side], max: rules.target, "aria-hidden": "true" }),
  );
}

/** @param {Described} match */
function stateOf({ names, totals, after, winner, isTied, rules }) {
  if (winner !== null) return _("Winner: {name}", { name: names[winner] });
  if (isTied) return _("Level at {score}: play another deal.", { score: Math.max(...totals) });
  return dotted([
    _("Deal {number}", { number: after.length + 1 }),
    rules.target > 1 && _("To {target}", { target: rules.target }),
  ]);
}

/** "Ada 7 · Bea 4" @param {Described} match */
export const scoreLine = ({ names, totals }) =>
  dotted(names.map((name, side) => `\u2068${name}\u2069\u00a0${totals[side]}`));

/** @param {Described} match */
export function drawBoard(match) {
  const digits = Math.max(2, `${Math.max(...match.totals)}`.length);
  refill(
    styled(byId("totals"), { "--digits": digits }),
    ...match.names.map((_name, side) => panel(match, side)),
  );
  refill(byId("state"), h("span.unseen", `${scoreLine(match)}. `), h("span", stateOf(match)));
  refill(byId("terms-line"), rulesSummary(match.rules));
}
