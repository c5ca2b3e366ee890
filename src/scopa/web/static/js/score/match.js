/** A match with real cards, and what follows from it. */

import { usualNames } from "../counting/sides.js";
import { byId } from "../lib/dom.js";
import { distinctName } from "../lib/names.js";
import { words } from "../lib/words.js";
import { standing } from "./sums.js";

/** @import { Marks, Row } from "./sums.js" */

/**
 * @typedef {object} Match
 * @property {string[]} names by side, as typed, so an empty one follows the language
 * @property {Rules} rules
 * @property {number} dealer the side that dealt first
 * @property {Marks[]} deals
 * @property {number} played when its deals last changed, in milliseconds
 */

/** @type {{sheets: Row[][], games: number[]}} */
const { sheets, games } = JSON.parse(byId("scorekeeper").dataset.sheets ?? "");

/** The rows that these rules score. There are none if they can't be played. @param {Rules} rules */
export const rowsFor = (rules) =>
  sheets[games[words.switches.reduce((number, key) => 2 * number + (rules[key] ? 1 : 0), 0)]];

/** @param {number} players */
export const sidesAmong = (players) => (players === 3 ? 3 : 2);

/** @param {string[]} typed */
export function shownNames(typed) {
  const names = usualNames(typed.length).map((usual, side) => typed[side] || usual);
  return names.map((_name, side) => distinctName(names, side));
}

/** All that the page shows of a match. @param {Match} match */
export function describe({ names, rules, dealer, deals }) {
  const rows = rowsFor(rules);
  const sums = standing(rows, deals, names.length, rules.target);
  const nextDealer = (dealer + deals.length) % names.length;
  return { ...sums, rows, rules, deals, names: shownNames(names), nextDealer };
}

/** @typedef {ReturnType<typeof describe>} Described */
