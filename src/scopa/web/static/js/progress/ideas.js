/** The ideas that the player's mistakes missed, the costliest first, each leading to its puzzles and its page. */

import { address } from "../lib/addresses.js";
import { byId, h, refill } from "../lib/dom.js";
import { _, decimal, ngettext } from "../lib/words.js";
import { bar, chart, showPanel, totals } from "./panel.js";

// A habit that has been mended soon drops out.
const LATEST_DEALS = 100;
const SHOWN = 5;

/** @param {string} key @param {string} title @param {number[]} sums @param {number} worst the largest loss */
function ideaRow(key, title, [mistakes, loss], worst) {
  const cost = ngettext("{points} points in {n} mistake", "{points} points in {n} mistakes", mistakes, {
    points: decimal(loss, 1),
  });
  const practise = {
    href: address("/puzzles", { idea: key }),
    "aria-label": _("Puzzles: {idea}", { idea: title }),
  };
  return h(
    "li",
    { "data-idea": key },
    h("a.idea", { href: address(`/guides/ideas/${key}`) }, h("strong", title), h("span.muted", cost)),
    h("a.button", practise, _("Puzzles")),
    chart("cost", null, bar("lost", 0, (100 * loss) / worst, 3, 6)),
  );
}

/** @param {import("../history/games.js").Game[]} matches newest first @param {Record<string, string>} titles */
export function drawIdeas(matches, titles) {
  const rated = matches.filter((match) => match.rated);
  const { deals, rows } = totals(rated, "ideas", LATEST_DEALS);
  const costliest = [...rows]
    .filter(([key, [, loss]]) => Object.hasOwn(titles, key) && loss > 0)
    .sort(([, a], [, b]) => b[1] - a[1])
    .slice(0, SHOWN);
  showPanel("ideas", deals > 0);
  refill(
    byId("idea-rows"),
    ...costliest.map(([key, sums]) => ideaRow(key, titles[key], sums, costliest[0][1][1])),
  );
  byId("ideas-note").textContent = costliest.length
    ? ngettext(
        "What your mistakes gave up in {n} deal.",
        "What your mistakes gave up in your last {n} deals.",
        deals,
      )
    : _("Hops has found nothing to teach you yet. Well played!");
}
