/** Players, sides and grades as the review names them. Its reader is "you". */

import { distinctName } from "../lib/names.js";
import { _, listed, pgettext } from "../lib/words.js";

const LONGEST_NAME = 24;

/** @param {Review} review @param {number} seat */
export function playerName({ record, reader }, seat) {
  const names = record.names.map((name) => [...name].slice(0, LONGEST_NAME).join(""));
  return seat === reader ? pgettext("side", "You") : distinctName(names, seat);
}

/** @param {Review} review @param {number} seat */
export const sideOf = (review, seat) => seat % review.splits.length;

/** @param {Review} review @param {number} side */
export const isOwnSide = (review, side) => review.reader !== null && sideOf(review, review.reader) === side;

/** Within a sentence, as the object of a verb or a preposition. @param {Review} review @param {number} side */
export function sideName(review, side) {
  const seats = [...review.record.names.keys()].filter((seat) => sideOf(review, seat) === side);
  const names = seats.filter((seat) => seat !== review.reader).map((seat) => playerName(review, seat));
  return listed(isOwnSide(review, side) ? [pgettext("object", "you"), ...names] : names);
}

/** @param {NonNullable<Api["GradedPlay"]["grade"]>} grade */
export const gradeName = (grade) =>
  ({ good_find: _("Good find"), slip: _("Slip"), blunder: _("Blunder") })[grade];
