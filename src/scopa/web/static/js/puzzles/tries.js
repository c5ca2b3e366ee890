/** Noting what the player did with a puzzle. Storage is read afresh, so no reload or other tab gives a second first try. */

import { dueAt } from "../lib/own_puzzles.js";
import { puzzleProgress } from "../lib/puzzles.js";

/** @import { Entry } from "./choosing.js" */
/** @import { PuzzleProgress, Tried } from "../lib/puzzles.js" */

/** A missed puzzle counts as solved if it is got right after this long. */
const FORGOTTEN_AFTER = 12 * 3600 * 1000;

/** @param {Entry} entry */
export function noteNudge({ id }) {
  const progress = puzzleProgress.read();
  puzzleProgress.write({ ...progress, nudged: [...new Set([...progress.nudged, id])] });
}

/** @param {PuzzleProgress} progress @param {string} id @param {number} difficulty @param {Tried["first"]} outcome */
function noteNumbered({ tried }, id, difficulty, outcome) {
  const [before, now] = [tried[id], Date.now()];
  const solved = outcome !== "wrong" && (!before || now - before.seen >= FORGOTTEN_AFTER);
  tried[id] = before
    ? { ...before, seen: now, solved: before.solved || solved }
    : { at: now, difficulty, first: outcome, seen: now, solved };
}

/** Only the first try on a day when it is due counts, and only unaided. @param {PuzzleProgress} progress @param {string} id @param {Tried["first"]} outcome */
function noteOwn({ own }, id, outcome) {
  const [before, solved] = [own[id], outcome === "right"];
  if (before && (before.solved || Date.now() < dueAt(before))) return;
  own[id] = { seen: Date.now(), misses: (before?.misses ?? 0) + Number(!solved), solved };
}

/** Asking for the answer is a wrong try. @param {Entry} entry @param {boolean} right */
export function noteTry(entry, right) {
  const progress = puzzleProgress.read();
  const unaided = progress.nudged.includes(entry.id) ? "nudged" : "right";
  const outcome = right ? unaided : "wrong";
  if ("number" in entry) noteNumbered(progress, entry.id, entry.difficulty, outcome);
  else noteOwn(progress, entry.id, outcome);
  puzzleProgress.write({ ...progress, nudged: progress.nudged.filter((id) => id !== entry.id) });
}
