/** Which puzzle comes next. Nothing is left to chance, so a reload skips none. */

import { dueMistakes } from "../lib/own_puzzles.js";
import { puzzleSummary } from "../lib/puzzles.js";

/** @import { Mistake } from "../history/games.js" */
/** @import { PuzzleProgress } from "../lib/puzzles.js" */

/**
 * @typedef {{id: string, number: number, idea: string, difficulty: number}} Numbered
 * @typedef {Numbered | Mistake} Entry
 */

/** So many other puzzles come between two of the player's own mistakes. */
const BETWEEN_OWN = 3;
/** A puzzle is held back by half a level for each of the latest few that had its idea. */
const [RECENT, SAMENESS] = [3, 0.5];

/** @template Item @param {Item[]} items @param {(item: Item) => number} cost @returns {Item | undefined} */
const cheapest = (items, cost) => items.toSorted((a, b) => cost(a) - cost(b))[0];

/**
 * The untried puzzle nearest the player's level. Once all are tried, the unsolved come round, oldest first.
 * @param {Numbered[]} pool @param {PuzzleProgress} progress
 */
function nextNumbered(pool, progress) {
  const [{ tried }, { level }] = [progress, puzzleSummary(progress)];
  const old = pool.filter(({ id }) => tried[id]).sort((a, b) => tried[a.id].seen - tried[b.id].seen);
  const recent = old.slice(-RECENT);
  const fresh = cheapest(
    pool.filter(({ id }) => !tried[id]),
    ({ idea, difficulty }) =>
      Math.abs(difficulty - level) + SAMENESS * recent.filter((other) => other.idea === idea).length,
  );
  return fresh ?? cheapest(old, ({ id }) => Number(tried[id].solved));
}

/** @param {PuzzleProgress} progress */
function isTimeForOwn({ tried, own }) {
  const last = Math.max(0, ...Object.values(own).map(({ seen }) => seen));
  return Object.values(tried).filter(({ seen }) => seen > last).length >= BETWEEN_OWN;
}

/**
 * @param {Numbered[]} numbered @param {Mistake[]} mistakes @param {PuzzleProgress} progress
 * @param {(entry: Entry) => boolean} wanted
 * @returns {Entry | undefined}
 */
export function nextEntry(numbered, mistakes, progress, wanted) {
  const own = dueMistakes(mistakes, progress).find(wanted);
  return own && isTimeForOwn(progress) ? own : (nextNumbered(numbered.filter(wanted), progress) ?? own);
}
