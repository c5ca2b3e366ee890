/** The cards that the player has not seen yet, by value. */

import { h, refill } from "../lib/dom.js";
import { cardValue, theCards } from "../lib/names.js";
import { _ } from "../lib/words.js";
import { suitSign } from "./cards.js";

const VALUES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const SUITS = ["d", "c", "s", "b"];

export const DECK = VALUES.flatMap((value) => SUITS.map((suit) => value + suit));

/** A value, with the sign of each suit in which it is unseen. @param {number} value @param {string[]} unseen */
function valueCell(value, unseen) {
  const signs = SUITS.map((suit) =>
    unseen.includes(value + suit) ? h("span", { "data-unseen": value + suit }, suitSign(suit)) : h("span"),
  );
  const gone = !unseen.some((card) => cardValue(card) === value);
  return h("span", { class: gone ? "value gone" : "value" }, h("b", `${value}`), ...signs);
}

/** @param {HTMLElement} element @param {string[]} unseen */
export function drawUnseen(element, unseen) {
  refill(element, ...VALUES.map((value) => valueCell(value, unseen)));
  element.ariaLabel = unseen.length ? theCards(unseen) : _("All seen");
}
