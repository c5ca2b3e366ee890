/** What lies right of a wide table until the coach does: each deal's points, and what the coach offers. */

import { h, hops } from "../../lib/dom.js";
import { sidesInOrder } from "../../lib/names.js";
import { _ } from "../../lib/words.js";
import { sideTag } from "../status/name_tag.js";
import { shownScores } from "../status/scoreboard.js";

/** @import { Shown } from "../state.js" */

/** @param {Shown} shown */
export function matchTable({ view, frame }) {
  const sides = sidesInOrder(view);
  /** @param {string} title @param {(side: number) => number | string} points */
  const row = (title, points) =>
    h("tr", h("th", { scope: "row" }, title), ...sides.map((side) => h("td", `${points(side)}`)));
  // A deal's points wait until its last play has been seen.
  const totals = view.totals.slice(0, frame.cleared ? view.deal : view.deal - 1);
  const deals = Array.from({ length: view.deal }, (_deal, index) =>
    row(`${index + 1}`, (side) =>
      totals[index] ? totals[index][side] - (totals[index - 1]?.[side] ?? 0) : "–",
    ),
  );
  const scores = shownScores(view, frame);
  const sum = row(_("Points"), (side) => scores[side]);
  return h(
    "table.deals",
    h("thead", h("tr", h("td"), ...sides.map((side) => h("th", { scope: "col" }, sideTag(view, side))))),
    h("tbody", ...deals),
    h("tfoot", sum),
  );
}

/** @param {View} view */
export const coachOffer = (view) =>
  h(
    "div.coach-offer",
    hops("calm"),
    h("p", _("“Teach me” brings the coach and the card counter here.")),
    !view.coached && h("p", _("The match then becomes practice, and is not counted.")),
  );
