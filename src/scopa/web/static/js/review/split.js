/** A side's result as the luck of the cards and the mistakes on either side. */
import { h } from "../dom.js";
import { _, signed } from "../i18n.js";
import { sideName } from "./wording.js";

/** @import { Review, Split } from "./types.js" */

/** @param {Review[]} reviews one deal, or all of a match @param {number} side */
export function splitRows(reviews, side) {
  const sum = (/** @type {keyof Split} */ part) =>
    reviews.reduce((total, review) => total + review.splits[side][part], 0);
  const [first] = reviews;
  const threeSides = first.splits.length === 3;
  /** @type {[string, number][]} */
  const rows = [
    [_("Luck of the cards"), sum("luck")],
    [_("Mistakes by {side}", { side: sideName(first, side) }), -sum("given_up")],
    [
      threeSides
        ? _("The others’ mistakes, on average")
        : _("Mistakes by {side}", { side: sideName(first, 1 - side) }),
      sum("received"),
    ],
    [threeSides ? _("Result, against the others’ average") : _("Result, in points"), sum("margin")],
  ];
  const longest = Math.max(1, ...rows.map(([, points]) => Math.abs(points)));
  return rows.map(([label, points]) => {
    const bar = h("span", { class: points < 0 ? "bar against" : "bar" });
    bar.style.setProperty("--length", `${Math.abs(points) / longest}`);
    return h("div", {}, h("dt", {}, label), h("dd", {}, bar, signed(points)));
  });
}
