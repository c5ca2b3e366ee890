/** A pile as at a real table: you may look through your own, and see the others' last capture and scope. */

import { byValue, cardImage } from "../../board/cards.js";
import { h } from "../../lib/dom.js";
import { categoryName, readerOf, sideName, sideOf, splitMove } from "../../lib/names.js";
import { sweepWords } from "../../lib/rules.js";
import { _, ngettext } from "../../lib/words.js";
import { dealIsOver } from "../state.js";

/** @import { Shown } from "../state.js" */

/** @param {View} view @param {number} side */
const isOwn = (view, side) => view.seat !== null && sideOf(view, view.seat) === side;

/** @param {View} view @param {number} side */
export function pileTitle(view, side) {
  if (readerOf(view) !== null) {
    if (isOwn(view, side)) return _("Your pile");
    if (view.rules.players === 4) return _("The other pair’s pile");
  }
  return _("{name}’s pile", { name: sideName(view, side) });
}

/** @param {string} part @param {string} title @param {string[][]} rows */
function cardRows(part, title, rows) {
  const filled = rows
    .filter((cards) => cards.length)
    .map((cards) => h("p.laid-out", ...cards.map(cardImage)));
  return filled.length > 0 && h("section", { "data-part": part }, h("h3", title), ...filled);
}

/** @param {Shown} shown @param {number} side */
export function pileContents(shown, side) {
  const { view, frame } = shown;
  const pile = frame.piles[side].toSorted(byValue);
  const hands = frame.declared.filter(({ seat }) => sideOf(view, seat) === side);
  const points = hands.map((hand) => hand.points).join(" + ");
  const declared = cardRows(
    "declared",
    `${categoryName("declared")}: ${points}`,
    hands.map(({ cards }) => cards),
  );
  if (!pile.length) return [h("p", _("Nothing taken yet.")), declared];
  const scope = cardRows("scope", categoryName(sweepWords(view.rules).row), [frame.scope[side]]);
  // Behind a lowered curtain, anyone may be holding the device.
  const isOwnerLooking = isOwn(view, side) && (!view.one_device || frame.hand.length > 0);
  if (isOwnerLooking || dealIsOver(shown)) {
    const suits = [..."dcsb"].map((suit) => pile.filter((card) => card.endsWith(suit)));
    return [cardRows("cards", ngettext("{n} card", "{n} cards", pile.length), suits), scope, declared];
  }
  const last = frame.plays.findLast(({ seat, move }) => sideOf(view, seat) === side && move.includes(":"));
  const capture = last && splitMove(last.move);
  const rest = isOwn(view, side)
    ? _("Lift the curtain to look through the rest of this pile.")
    : _("The rest of this pile stays face down until the deal is over.");
  return [
    capture && cardRows("last", _("Last capture"), [[capture.card, ...capture.taken]]),
    scope,
    declared,
    h("p.muted", rest),
  ];
}
