/** The board in sentences, and the live region that tells them. */

import { h } from "../lib/dom.js";
import { splitMove, theCards } from "../lib/names.js";
import { sweepWords } from "../lib/rules.js";
import { _ } from "../lib/words.js";

/** @import { Finder } from "../lib/dom.js" */

const LINES_KEPT = 12;

/**
 * Lines are added, not replaced, so a screen reader drops none when plays come quickly.
 * @param {{el: Finder}} screen @param {string} [text]
 */
export function announce({ el }, text) {
  const log = el("announcer");
  if (text) log.append(h("p", text));
  if (log.childElementCount > LINES_KEPT) log.firstElementChild?.remove();
}

/** @param {string | null} name null for the player's own @param {{move: string, scopa: boolean}} play @param {Rules} rules */
export function tellPlay(name, play, rules) {
  const { card, taken } = splitMove(play.move);
  const values = { name: name ?? "", card: theCards([card]), taken: theCards(taken) };
  const own = !values.name;
  if (!taken.length) return own ? _("You laid down {card}.", values) : _("{name} laid down {card}.", values);
  const capture = own
    ? _("You took {taken} with {card}.", values)
    : _("{name} took {taken} with {card}.", values);
  return play.scopa ? `${capture} ${sweepWords(rules).cry}` : capture;
}

/** @param {string[]} cards */
export const tableSentence = (cards) =>
  cards.length ? _("On the table: {cards}.", { cards: theCards(cards) }) : _("The table is empty.");

/** @param {string[]} cards */
export const handSentence = (cards) =>
  cards.length ? _("In your hand: {cards}.", { cards: theCards(cards) }) : _("Your hand is empty.");
