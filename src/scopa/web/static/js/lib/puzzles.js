/** The puzzles that the player has tried, by their stable ids, and the level that those tries add up to. */

import { isObject, stored } from "./storage.js";

/**
 * @typedef {object} Tried one of the puzzles that come with the game
 * @property {number} at when it was first answered
 * @property {number} difficulty
 * @property {"right" | "nudged" | "wrong"} first `nudged` is right after asking for the idea
 * @property {number} seen when it was last answered
 * @property {boolean} solved
 *
 * @typedef {{seen: number, misses: number, solved: boolean}} Revisited one of the player's own mistakes
 *
 * @typedef {object} PuzzleProgress
 * @property {Record<string, Tried>} tried
 * @property {Record<string, Revisited>} own
 * @property {string[]} nudged puzzles whose idea was asked for, and which have not been answered since
 */

export const TOP_LEVEL = 10;
/** The level settles where the player gets this share right. */
const SUCCESS = 2 / 3;
/** The first tries move the level twice as far, so a strong player soon leaves the easy puzzles. */
const PLACING_TRIES = 10;

/**
 * @template Entry
 * @param {unknown} data @param {(entry: Record<string, any>) => Entry | false} clean
 * @returns {Record<string, Entry>}
 */
function cleanEach(data, clean) {
  const entries = Object.entries(isObject(data) ? data : {});
  return Object.fromEntries(
    entries.map(([id, entry]) => [id, isObject(entry) && clean(entry)]).filter(([, entry]) => entry),
  );
}

/** @param {unknown} data @returns {PuzzleProgress} */
export function cleanPuzzles(data) {
  const { tried, own, nudged } = isObject(data) ? data : /** @type {Record<string, unknown>} */ ({});
  return {
    tried: cleanEach(tried, ({ at, difficulty, first, seen, solved }) => {
      const valid =
        [at, difficulty, seen].every(Number.isFinite) && ["right", "nudged", "wrong"].includes(first);
      return valid && { at, difficulty, first, seen, solved: solved === true };
    }),
    own: cleanEach(own, ({ seen, misses, solved }) => {
      const valid = Number.isFinite(seen) && Number.isInteger(misses) && misses >= 0;
      return valid && { seen, misses, solved: solved === true };
    }),
    nudged: Array.isArray(nudged) ? nudged.filter((id) => typeof id === "string") : [],
  };
}

export const puzzleProgress = stored("puzzles", cleanPuzzles);

/**
 * @template {{seen: number, solved: boolean}} Entry
 * @param {Record<string, Entry>} ours @param {Record<string, Entry>} theirs
 * @param {(a: Entry, b: Entry) => boolean} outranks
 * @returns {Record<string, Entry>}
 */
function mergeEach(ours, theirs, outranks) {
  const merged = new Map(Object.entries(theirs));
  for (const [id, a] of Object.entries(ours)) {
    const b = merged.get(id) ?? a;
    merged.set(id, {
      ...(outranks(b, a) ? b : a),
      seen: Math.max(a.seen, b.seen),
      solved: a.solved || b.solved,
    });
  }
  return Object.fromEntries(merged);
}

/** Of two first tries, the earlier counts. @param {PuzzleProgress} own @param {PuzzleProgress} imported @returns {PuzzleProgress} */
export const mergePuzzles = (own, imported) => ({
  tried: mergeEach(own.tried, imported.tried, (a, b) => a.at < b.at),
  own: mergeEach(own.own, imported.own, (a, b) => a.misses > b.misses),
  nudged: [...new Set([...own.nudged, ...imported.nudged])],
});

/** The level with its fraction, by Elo's method on the scale of the difficulties. @param {PuzzleProgress} progress */
export function skillOf({ tried }) {
  const counted = Object.values(tried).filter(({ first }) => first !== "nudged");
  let skill = 1;
  for (const [index, { difficulty, first }] of counted.sort((a, b) => a.at - b.at).entries()) {
    const expected = 1 / (1 + (1 / SUCCESS - 1) * Math.exp((difficulty - skill) / 2));
    skill += (index < PLACING_TRIES ? 2 : 1) * (Number(first === "right") - expected);
    skill = Math.min(Math.max(skill, 1), TOP_LEVEL + 0.99);
  }
  return skill;
}

export function puzzleSummary(progress = puzzleProgress.read()) {
  const all = [...Object.values(progress.tried), ...Object.values(progress.own)];
  return { solved: all.filter(({ solved }) => solved).length, level: Math.floor(skillOf(progress)) };
}
