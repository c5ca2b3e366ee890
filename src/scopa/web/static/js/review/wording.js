/** Players, sides and scores as the review names them. */

import { distinctName } from "../lib/names.js";
import { listed } from "../lib/words.js";

const LONGEST_NAME = 24;

/** @param {Review} review @param {number} seat */
export function playerName({ record }, seat) {
  const names = record.names.map((name) => [...name].slice(0, LONGEST_NAME).join(""));
  return distinctName(names, seat);
}

/** @param {Review} review @param {number} seat */
export const sideOf = (review, seat) => seat % review.splits.length;

/** @param {Review} review @param {number} side */
export function sideName(review, side) {
  const seats = [...review.record.names.keys()].filter((seat) => sideOf(review, seat) === side);
  return listed(seats.map((seat) => playerName(review, seat)));
}
