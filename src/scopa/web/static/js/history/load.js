/** All of the history that the home page fetches on a first visit. */

import { puzzleSummary } from "../lib/puzzles.js";
import { results } from "../lib/results.js";
import { heldSeats } from "../transport/seats.js";

/** Whether this browser has seen a game of any kind to its end. */
export const hasPlayed = () =>
  heldSeats().some(([, seat]) => seat.done) || Object.keys(results.read()).length > 0;

/**
 * Keeps the matches that ended elsewhere, and says if what is kept is at risk.
 * @param {HTMLElement} place for the notice: empty, and hidden
 */
export async function catchUp(place) {
  if (!hasPlayed() && !puzzleSummary().solved) return;
  const loaded = await Promise.all([import("./study.js"), import("./notice.js")]).catch(() => null);
  if (!loaded) return;
  const [{ studyGames }, { showAdvice, showFault }] = loaded;
  const [fault] = await Promise.all([studyGames(), showAdvice(place)]);
  if (fault) await showFault(place, fault);
}
