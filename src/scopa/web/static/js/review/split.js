/** A side's result as the luck of the cards and the mistakes on either side. */

import { definition, h, styled } from "../lib/dom.js";
import { _, signed } from "../lib/words.js";
import { isOwnSide, sideName } from "./wording.js";

/** @param {Review[]} reviews one deal, or all of a match @param {number} side */
export function splitRows(reviews, side) {
  const sum = (/** @type {keyof Api["SplitView"]} */ part) =>
    reviews.reduce((total, review) => total + review.splits[side][part], 0);
  const [first] = reviews;
  const threeSides = first.splits.length === 3;
  /** @param {number} by */
  function mistakesBy(by) {
    if (!isOwnSide(first, by)) return _("Mistakes by {side}", { side: sideName(first, by) });
    return first.record.rules.players === 4 ? _("Your side’s mistakes") : _("Your mistakes");
  }
  /** @type {[string, number][]} */
  const rows = [
    [_("Luck of the cards"), sum("luck")],
    [mistakesBy(side), -sum("given_up")],
    [threeSides ? _("The others’ mistakes, on average") : mistakesBy(1 - side), sum("received")],
    [threeSides ? _("Result, against the others’ average") : _("Result, in points"), sum("margin")],
  ];
  const longest = Math.max(1, ...rows.map(([, points]) => Math.abs(points)));
  return rows.map(([label, points]) => {
    const bar = h(points < 0 ? "span.bar.against" : "span.bar");
    return definition(label, styled(bar, { "--length": Math.abs(points) / longest }), signed(points));
  });
}
