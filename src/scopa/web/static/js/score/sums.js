/** Adding up a match. What there is to score comes from the rules in Python (pages/scorekeeper.py). */

import { soleHighest } from "../counting/count.js";

/**
 * A row of the sheet. One side wins a `prize`; one side or nobody wins a `race`; a `run` is rare, so it
 * starts as nobody's, as does a `win`, which takes the match outright. Any side adds to a `tally`.
 * @typedef {object} Row
 * @property {string} key
 * @property {string} title the category that names it
 * @property {"race" | "prize" | "run" | "win" | "tally"} kind
 * @property {number[]} points what it may be worth. A tally has the worth of one, and a win has 1, never added.
 * @property {number} [most] how many of a tally a deal can have, over all sides
 */

/** Each row's points, by side. A row that has not been marked is missing. @typedef {Record<string, number[]>} Marks */

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/** @param {number} sides @param {number | null} side @param {number} points */
export const awardedTo = (sides, side, points) =>
  Array.from({ length: sides }, (_none, each) => (each === side ? points : 0));

/** @param {Row[]} rows @param {Marks} marks @param {number} sides */
export const dealPoints = (rows, marks, sides) =>
  Array.from({ length: sides }, (_none, side) =>
    sum(rows.map(({ key, kind }) => (kind === "win" ? 0 : (marks[key]?.[side] ?? 0)))),
  );

/** @param {Row[]} rows @param {Marks} marks */
export const unmarked = (rows, marks) =>
  rows.filter(({ key, kind }) => (kind === "race" || kind === "prize") && !marks[key]);

/**
 * A correction can end a match before its last deal, so `after` has the totals only of the deals that count.
 * @param {Row[]} rows @param {Marks[]} deals @param {number} sides @param {number} target
 */
export function standing(rows, deals, sides, target) {
  let totals = awardedTo(sides, null, 0);
  /** @type {number | null} */
  let winner = null;
  const after = [];
  for (const marks of deals) {
    const points = dealPoints(rows, marks, sides);
    totals = totals.map((total, side) => total + points[side]);
    after.push(totals);
    const outright = rows.find(({ key, kind }) => kind === "win" && marks[key]?.some(Boolean));
    if (outright) winner = soleHighest(marks[outright.key]);
    else if (Math.max(...totals) >= target) winner = soleHighest(totals);
    if (winner !== null) break;
  }
  return { totals, after, winner, isTied: winner === null && Math.max(...totals) >= target };
}
