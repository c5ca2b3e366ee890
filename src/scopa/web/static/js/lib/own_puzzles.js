/** Which of the player's own mistakes become puzzles, and when each comes back. */

import { puzzleProgress } from "./puzzles.js";

/** @import { Revisited } from "./puzzles.js" */
/** @typedef {{id: string, game: string, loss: number}} Slip */

/** The days of rest after the first miss, the second, and so on. */
const RESTS = [1, 3, 7, 14, 30, 60];
/** The points that a mistake must give up: the lead that the best move has in any other puzzle. */
const CLEAR = 0.3;
// A beginner makes dozens of mistakes in a match.
const MOST_FROM_A_GAME = 3;
const MOST_OPEN = 10;

/** @param {Revisited} revisited */
export const restDays = ({ misses }) => RESTS[Math.min(misses, RESTS.length) - 1] ?? 0;

/** From the start of that day, so that one missed in the evening is there next morning. @param {Revisited} revisited */
export function dueAt(revisited) {
  const day = new Date(revisited.seen);
  day.setDate(day.getDate() + restDays(revisited));
  return day.setHours(0, 0, 0, 0);
}

/**
 * The unsolved ones in play: first those that were missed, then the worst of the latest games.
 * @template {Slip} Mistake @param {Mistake[]} mistakes newest first
 */
export function openMistakes(mistakes, { own } = puzzleProgress.read()) {
  const clear = mistakes.filter(({ loss }) => loss >= CLEAR);
  const worst = [...new Set(clear.map(({ game }) => game))].flatMap((id) =>
    clear
      .filter(({ game }) => game === id)
      .sort((a, b) => b.loss - a.loss)
      .slice(0, MOST_FROM_A_GAME),
  );
  const missed = worst.filter(({ id }) => own[id] && !own[id].solved);
  const fresh = worst.filter(({ id }) => !own[id]);
  return [...missed, ...fresh].slice(0, MOST_OPEN);
}

/** @template {Slip} Mistake @param {Mistake[]} mistakes newest first */
export function dueMistakes(mistakes, progress = puzzleProgress.read()) {
  const { own } = progress;
  return openMistakes(mistakes, progress).filter(({ id }) => !own[id] || dueAt(own[id]) <= Date.now());
}
