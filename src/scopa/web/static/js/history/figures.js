/** What a match adds to the player's progress: the studies of its deals, summed into one small value. */

import { isObject } from "../lib/storage.js";
import { pooled } from "./rating.js";

/**
 * @typedef {object} Figures
 * @property {number} deals
 * @property {Api["DealRating"] | null} rating
 * @property {Record<string, number[]>} points by row of the score sheet: won by you, by a rival, and deals
 * @property {Record<string, number[]>} ideas by the idea missed: mistakes, and the points that they cost
 * @property {Record<string, number[]>} dealt by kind of card: how many, and chance's mean and variance
 */

// No match comes near these. They keep an edited file from making a sum infinite, or a value large.
const LARGEST = 1e6;
const MOST_ROWS = 100;
const KEY = /^[a-z][a-z_]{0,39}$/;

/** Adds up the rows that have the same key. @param {Iterable<[string, number[]]>} rows */
export function summed(rows) {
  /** @type {Map<string, number[]>} */
  const sums = new Map();
  for (const [key, row] of rows) {
    const sum = sums.get(key);
    if (sum) for (const [column, value] of row.entries()) sum[column] += value;
    else sums.set(key, [...row]);
  }
  return sums;
}

/** @param {number} value */
const short = (value) => Number(value.toFixed(4));

/** @param {Api["DealStudy"][]} studies @returns {Figures} */
export function figuresOf(studies) {
  /** @param {(study: Api["DealStudy"]) => [string, number[]][]} rows */
  const table = (rows) =>
    Object.fromEntries([...summed(studies.flatMap(rows))].map(([key, row]) => [key, row.map(short)]));
  const rated = pooled(studies.flatMap(({ rating }) => rating ?? []));
  return {
    deals: studies.length,
    rating: rated && { rating: short(rated.rating), error: short(rated.error), weight: short(rated.weight) },
    points: table(({ points }) =>
      Object.entries(points).map(([row, { own, others }]) => [row, [own, others, 1]]),
    ),
    ideas: table(({ mistakes }) => mistakes.flatMap(({ idea, loss }) => (idea ? [[idea, [1, loss]]] : []))),
    dealt: table(({ dealt }) =>
      Object.entries(dealt).map(([kind, { got, mean, variance }]) => [kind, [got, mean, variance]]),
    ),
  };
}

/** @param {unknown} value */
const isAmount = (value) => typeof value === "number" && value >= 0 && value <= LARGEST;

/** @param {unknown} table @param {number} columns */
const isTable = (table, columns) =>
  isObject(table) &&
  Object.keys(table).length <= MOST_ROWS &&
  Object.entries(table).every(
    ([key, row]) => KEY.test(key) && Array.isArray(row) && row.length === columns && row.every(isAmount),
  );

/** @param {any} rated */
const isRating = (rated) =>
  Number.isFinite(rated?.rating) && [Math.abs(rated.rating), rated.error, rated.weight].every(isAmount);

/** Undefined unless they are whole, so that the match is studied again. @param {unknown} data @returns {Figures | undefined} */
export function cleanFigures(data) {
  if (!isObject(data)) return undefined;
  const { deals, rating, points, ideas, dealt } = data;
  const tables = isTable(points, 3) && isTable(ideas, 2) && isTable(dealt, 3);
  if (!tables || !Number.isInteger(deals) || !isAmount(deals)) return undefined;
  if (rating !== null && !isRating(rating)) return undefined;
  const rated = rating && { rating: rating.rating, error: rating.error, weight: rating.weight };
  return { deals, rating: rated, points, ideas, dealt };
}
