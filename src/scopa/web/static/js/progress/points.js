/** How often the player wins each point, beside Hops in the same deals. */

import { byId, h, refill } from "../lib/dom.js";
import { categoryName, deckWords } from "../lib/names.js";
import { sweepWords } from "../lib/rules.js";
import { decimal, formatted, ngettext } from "../lib/words.js";
import { bar, chart, showPanel, totals } from "./panel.js";

const LATEST_DEALS = 200;

/** @param {string} row @param {string} name @param {number[]} sums */
function pointRow(row, name, [own, rival, deals]) {
  const isCount = row === "scope" || row === "declared";
  const whole = isCount ? Math.max(deals, own, rival) : deals;
  /** The bars grow outwards from the middle. @param {"own" | "rival"} who @param {number} won */
  const cell = (who, won) => {
    const text = isCount ? decimal(won / deals) : formatted(won / deals, { style: "percent" });
    const bars = [bar("track", 0, 100, 6, 12), bar(who, 0, (100 * won) / whole, 6, 12)];
    return h("td", h(`div.${who}`, h("span", text), chart("meter", null, ...bars)));
  };
  return h(
    "tr",
    { "data-row": row },
    h("th", { scope: "row" }, name),
    cell("own", own),
    cell("rival", rival),
  );
}

/** @param {import("../history/games.js").Game[]} matches newest first */
export function drawPoints(matches) {
  const againstHops = matches.filter(({ against }) => against !== "people");
  const { deals, rows } = totals(againstHops, "points", LATEST_DEALS);
  // A game's own word for a scopa is used while no other game is counted with it.
  const [sweeps, ...others] = new Set(againstHops.map(({ rules }) => sweepWords(rules).row));
  const names = {
    ...deckWords().categories,
    scope: categoryName(sweeps && !others.length ? sweeps : "scope"),
  };
  showPanel("points", deals > 0);
  refill(
    byId("point-rows"),
    ...Object.entries(names).map(([row, name]) => {
      const sums = rows.get(row);
      return !!sums?.[2] && pointRow(row, name, sums);
    }),
  );
  byId("points-note").textContent = ngettext(
    "In {n} deal against Hops. A tie goes to nobody. A plain number is the average per deal.",
    "In your last {n} deals against Hops. A tie goes to nobody. A plain number is the average per deal.",
    deals,
  );
}
