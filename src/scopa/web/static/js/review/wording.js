/** Players, sides and scores as the review names them. */
import { listed } from "../i18n.js";
import { distinctName } from "../names.js";

/** @import { Review } from "./types.js" */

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

/** "3–1", the seat's own side first. @param {Review} review @param {number} seat @param {number[]} points */
export const scoreLine = (review, seat, points) =>
  points.map((_points, step) => points[sideOf(review, seat + step)]).join("–");
