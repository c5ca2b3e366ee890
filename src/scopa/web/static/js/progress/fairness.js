/** "Are the cards fair?": the good cards that the player was dealt, against chance. */

import { cardImage } from "../board/cards.js";
import { byId, h, refill } from "../lib/dom.js";
import { categoryName } from "../lib/names.js";
import { _, formatted, ngettext } from "../lib/words.js";
import { againstChance } from "./chance.js";
import { axis, bar, chart, percent, shape, showPanel, totals } from "./panel.js";

/** @typedef {ReturnType<typeof againstChance>} Count */

const kinds = () => [
  { kind: "sevens", name: _("Sevens"), card: "7c" },
  { kind: "settebello", name: categoryName("settebello"), card: "7d" },
  { kind: "coins", name: categoryName("coins"), card: "4d" },
];

/** @param {number} count */
const whole = (count) => formatted(count, { maximumFractionDigits: 0 });

/** @param {Count} count */
function gauge({ got, mean, low, high }) {
  const reach = Math.max(1, 1.8 * (mean - low), 1.8 * (high - mean), 1.1 * Math.abs(got - mean));
  const x = axis(mean - reach, mean + reach);
  const ends = [...new Set([low, high])];
  return chart(
    "gauge",
    _("Chance allows {low} to {high}.", { low: whole(low), high: whole(high) }),
    bar("track", 0, 100, 9, 6),
    bar("band", x(low), x(high), 9, 14),
    shape("line", "tick", { x1: "50%", x2: "50%", y1: 2, y2: 16 }),
    ...ends.map((end) => shape("text", "middle", { x: percent(x(end)), y: 32 }, whole(end))),
    shape("circle", "dot", { cx: percent(x(got)), cy: 9, r: 7 }),
  );
}

/** @param {ReturnType<typeof kinds>[number] & Count} row */
function dealtRow({ kind, name, card, ...count }) {
  const mean = formatted(count.mean, { maximumFractionDigits: count.mean < 100 ? 1 : 0 });
  return h(
    "li",
    { "data-kind": kind, "data-luck": count.luck },
    h("div", { "aria-hidden": "true" }, cardImage(card)),
    h("p", h("strong", `${name}: ${whole(count.got)}`), " ", h("span.muted", _("{mean} expected", { mean }))),
    gauge(count),
  );
}

/** One count outside its range is common, and is neither proof of cheating nor imagined. @param {Count[]} counts */
function verdict(counts) {
  if (counts.some(({ isCredible }) => !isCredible))
    return _(
      "Your cards are further from chance than luck explains well. That should not happen, so please report it.",
    );
  if (counts.every(({ luck }) => luck === "usual"))
    return _("So far, yes: all three counts are within what chance allows.");
  const noticed = counts.some(({ luck }) => luck === "bad")
    ? _("You are not imagining it: where the dot is left of the band, you have been unlucky.")
    : _("You have been lucky: where the dot is right of the band, you got more than most players do.");
  const why = _(
    "A fair shuffle leaves up to one player in seven outside a band. Each deck is sealed before play, and you can check the seal after every deal.",
  );
  return `${noticed} ${why}`;
}

/** @param {import("../history/games.js").Game[]} matches */
export function drawFairness(matches) {
  const { deals, rows } = totals(matches, "dealt");
  const counts = kinds().map((each) => ({ ...each, ...againstChance(rows.get(each.kind) ?? [0, 0, 0]) }));
  showPanel("fairness", deals > 0);
  refill(byId("dealt-rows"), ...counts.map(dealtRow));
  byId("fairness-verdict").textContent = verdict(counts);
  byId("fairness-report").hidden = counts.every(({ isCredible }) => isCredible);
  byId("fairness-note").textContent = ngettext(
    "The dot is what came to your hand in {n} deal. The band is where 19 players in 20 would be.",
    "The dot is what came to your hand in {n} deals. The band is where 19 players in 20 would be.",
    deals,
    { n: whole(deals) },
  );
}
