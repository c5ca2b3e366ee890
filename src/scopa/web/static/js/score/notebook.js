/** What the scorekeeper stores: the match on the board, the ways back from it, and earlier matches. */

import { isObject, stored } from "../lib/storage.js";
import { rowsFor, sidesAmong } from "./match.js";

/** @import { Match } from "./match.js" */
/** @import { Marks } from "./sums.js" */

/**
 * @typedef {object} Notebook
 * @property {Match} match
 * @property {Marks} draft the next deal, as far as it has been marked
 * @property {Marks[][]} undo the match's deals as they were, the latest first
 * @property {Marks[][]} redo
 * @property {Match[]} earlier the latest first
 */

const UNDO_STEPS = 50;
const EARLIER_MATCHES = 100;

/** @type {Match} */
export const FIRST_MATCH = {
  names: ["", ""],
  rules: { players: 2, target: 11 },
  dealer: 0,
  deals: [],
  played: 0,
};

/** @param {unknown} value @returns {value is number} */
const isCount = (value) => Number.isSafeInteger(value) && Number(value) >= 0;

/** @param {unknown} marks @param {number} sides */
const isMarks = (marks, sides) =>
  isObject(marks) &&
  Object.values(marks).every((row) => Array.isArray(row) && row.length === sides && row.every(isCount));

/** @param {unknown} deals @param {number} sides */
const isDeals = (deals, sides) => Array.isArray(deals) && deals.every((marks) => isMarks(marks, sides));

/** @param {unknown} match @returns {match is Match} */
function isMatch(match) {
  if (!isObject(match) || !isObject(match.rules) || !Array.isArray(match.names)) return false;
  const { names, rules, dealer, deals, played } = match;
  return (
    names.length === sidesAmong(rules.players) &&
    names.every((name) => typeof name === "string") &&
    [rules.target, dealer, new Date(played).getTime()].every(isCount) &&
    rowsFor(/** @type {Rules} */ (rules)).length > 0 &&
    isDeals(deals, names.length)
  );
}

/** @param {unknown} list */
const entries = (list) => (Array.isArray(list) ? list : []);

/** @param {unknown} data @returns {Notebook} */
function clean(data) {
  const { match, draft, undo, redo, earlier: kept } = isObject(data) ? data : /** @type {any} */ ({});
  const earlier = entries(kept).filter(isMatch);
  if (!isMatch(match)) return { match: FIRST_MATCH, draft: {}, undo: [], redo: [], earlier };
  const sides = match.names.length;
  const [back, forth] = [undo, redo].map((steps) => entries(steps).filter((deals) => isDeals(deals, sides)));
  return { match, draft: isMarks(draft, sides) ? draft : {}, undo: back, redo: forth, earlier };
}

export const notebook = stored("score", clean);

/** Puts a match on the board. The one that was there is kept, if it has a deal. @param {Notebook} book @param {Match} match @returns {Notebook} */
export function withMatch(book, match) {
  const earlier = [book.match, ...without(book, match).earlier].filter(({ deals }) => deals.length);
  return { match, draft: {}, undo: [], redo: [], earlier: earlier.slice(0, EARLIER_MATCHES) };
}

/** Deletes an earlier match. @param {Notebook} book @param {Match} match @returns {Notebook} */
export const without = (book, match) => ({
  ...book,
  earlier: book.earlier.filter((each) => JSON.stringify(each) !== JSON.stringify(match)),
});

/** @param {Notebook} book @param {Marks[]} deals @returns {Notebook} */
const dealt = (book, deals) => ({ ...book, match: { ...book.match, deals, played: Date.now() } });

/** A change to the deals, which can be undone. @param {Notebook} book @param {Marks[]} deals */
export const withDeals = (book, deals) =>
  dealt({ ...book, undo: [book.match.deals, ...book.undo].slice(0, UNDO_STEPS), redo: [] }, deals);

/** @param {Notebook} book @param {"undo" | "redo"} way */
export function stepped(book, way) {
  const [deals, ...rest] = book[way];
  const back = way === "undo" ? "redo" : "undo";
  return deals ? dealt({ ...book, [way]: rest, [back]: [book.match.deals, ...book[back]] }, deals) : book;
}
