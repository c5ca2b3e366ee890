/** What happens at the table, in sentences, and the live region that tells them. */

import { h } from "../../lib/dom.js";
import { playerName, sideName, sidesInOrder, splitMove, theCards } from "../../lib/names.js";
import { _, listed } from "../../lib/words.js";

/** @import { Table } from "../table.js" */

const LINES_KEPT = 12;

/**
 * Lines are added, not replaced, so a screen reader drops none when plays come quickly.
 * @param {Table} table @param {string} [text]
 */
export function announce({ el }, text) {
  const log = el("announcer");
  if (text) log.append(h("p", text));
  if (log.childElementCount > LINES_KEPT) log.firstElementChild?.remove();
}

/** @param {View} view @param {Play} play */
export function playSentence(view, play) {
  const { card, taken } = splitMove(play.move);
  const values = { name: playerName(view, play) ?? "", card: theCards([card]), taken: theCards(taken) };
  const own = !values.name;
  if (!taken.length) return own ? _("You laid down {card}.", values) : _("{name} laid down {card}.", values);
  const capture = own
    ? _("You took {taken} with {card}.", values)
    : _("{name} took {taken} with {card}.", values);
  return play.scopa ? `${capture} Scopa!` : capture;
}

/** @param {View} view of a deal that is over */
export function leftoversSentence(view) {
  const { side = null, cards = [] } = view.result?.leftovers ?? {};
  if (!cards.length) return _("No cards were left on the table.");
  if (side === null) return _("Nobody captured, so the cards left go to nobody.");
  const last = view.plays.findLast(({ move }) => move.includes(":"));
  const name = last && playerName(view, last);
  return name
    ? _("{name} captured last, and gets the cards left.", { name })
    : _("You captured last, so you get the cards left.");
}

/** @param {string[]} cards */
export const tableSentence = (cards) =>
  cards.length ? _("On the table: {cards}.", { cards: theCards(cards) }) : _("The table is empty.");

/** @param {string[]} cards */
export const handSentence = (cards) =>
  cards.length ? _("In your hand: {cards}.", { cards: theCards(cards) }) : _("Your hand is empty.");

/** @param {View} view @param {number[]} scores */
export function scoreSentence(view, scores) {
  const sides = sidesInOrder(view).map((side) => `${sideName(view, side)} ${scores[side]}`);
  if (view.rules.target === 1) return `${_("Quick game")}: ${listed(sides)}.`;
  return _("Points: {scores}, playing to {target}.", { scores: listed(sides), target: view.rules.target });
}
