/** The two comparisons that counting real cards needs. Tests hold them to the rules in Python. */

import { cardValue } from "../lib/names.js";

export const SUITS = ["d", "c", "s", "b"];

/** Who is alone at the top. Zero does not compete. @param {number[]} counts */
export function soleHighest(counts) {
  const best = Math.max(...counts);
  return best > 0 && counts.indexOf(best) === counts.lastIndexOf(best) ? counts.indexOf(best) : null;
}

/**
 * The points of a pile's best card in each suit, and their total. Either is 0 where a suit is missing.
 * @param {string[]} pile @param {Record<number, number>} points by a card's value
 */
export function primieraOf(pile, points) {
  const best = SUITS.map((suit) =>
    Math.max(0, ...pile.filter((card) => card.endsWith(suit)).map((card) => points[cardValue(card)])),
  );
  return { best, total: best.includes(0) ? 0 : best.reduce((sum, each) => sum + each) };
}
