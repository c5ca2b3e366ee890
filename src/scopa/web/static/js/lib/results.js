/** The player's results, one for each table so that no match counts twice, and what they add up to. */

import { LEVELS, sideOf } from "./names.js";
import { isObject, stored } from "./storage.js";

/**
 * `coached` ends the streak and is not a game played. `assisted` is a match won after Hops stood in.
 * @typedef {"won" | "lost" | "coached" | "assisted"} Outcome
 * @typedef {"easy" | "medium" | "hard" | "people"} Opposition
 * @typedef {Record<string, {at: number, against: Opposition, outcome: Outcome}>} Results
 */

/**
 * What this browser has noted about its seat at a table, if it holds one.
 * @typedef {object} Noted
 * @property {boolean} [practice] it is practice by now, so Continue lists it after the matches
 * @property {boolean} [done] the match is over and has been counted
 * @property {boolean} [erased] Reset has taken it from the games, and it must not come back
 * @property {boolean} [invited] this browser has not been at the table during play, so it does not count
 * @property {boolean} [played] it has seen a card that its player chose
 * @property {number} [seat]
 * @property {string} [review] the address of the review that opened this practice table
 * @property {[number, string]} [seal] the latest deal's number, and its seal as first shown
 * @typedef {{read(): Noted | undefined, write(changes: Noted): void}} SeatNotes
 */

/** What a win is worth towards the next player level. */
export const STARS = { easy: 1, medium: 2, hard: 4, people: 2 };
const OUTCOMES = ["won", "lost", "coached", "assisted"];

/** @param {unknown} data @returns {Results} */
export function cleanResults(data) {
  const entries = Object.entries(isObject(data) ? data : {}).filter(
    ([, result]) =>
      Number.isFinite(result?.at) &&
      Object.keys(STARS).includes(result.against) &&
      OUTCOMES.includes(result.outcome),
  );
  return Object.fromEntries(entries.map(([id, { at, against, outcome }]) => [id, { at, against, outcome }]));
}

export const results = stored("results", cleanResults);

/** People if any opponent is one, else the weakest Hops among them. @param {View} view @param {number} side */
export function opposition(view, side) {
  const rivals = view.seats.filter((_seat, seat) => sideOf(view, seat) !== side);
  if (rivals.some(({ kind }) => kind === "person")) return "people";
  return LEVELS.find((weakest) => rivals.some(({ level }) => level === weakest)) ?? "hard";
}

/** @param {View} view @param {number} seat @returns {Outcome | null} null while there is nothing to count */
export function outcomeOf(view, seat) {
  if (view.practice || view.known_deal || view.seats[seat].first_deal > 1) return null;
  if (view.coached) return "coached";
  if (view.phase !== "finished") return null;
  if (view.winner !== sideOf(view, seat)) return "lost";
  return view.seats[seat].stood_in ? "assisted" : "won";
}

/** Whether the match went by without this player. @param {View} view @param {Noted | undefined} noted */
export const wasMissed = ({ seat, seats, resigned }, noted) =>
  noted?.invited || (seats[seat ?? -1]?.stood_in && !noted?.played && resigned !== seat);

/**
 * Counts a match the first time that it is seen finished, or turned into practice.
 * @param {View} view @param {SeatNotes} notes
 */
export function countMatch(view, notes) {
  const held = notes.read();
  if (!held || held.done) return;
  // A match on one device is nobody's win.
  if (view.one_device && view.phase === "finished") notes.write({ done: true });
  if (view.one_device || view.seat === null) return;
  const isOwn = (/** @type {Play} */ play, /** @type {number} */ index) =>
    play.seat === view.seat && !view.stand_in_plays.includes(index);
  if (!held.played && view.plays.some(isOwn)) notes.write({ played: true });
  const outcome = wasMissed(view, notes.read()) ? null : outcomeOf(view, view.seat);
  // Thousands of results take a while to read, and most views have no need of them.
  const known = outcome && results.read();
  if (outcome && known && !known[view.id]) {
    const against = opposition(view, sideOf(view, view.seat));
    results.write({ ...known, [view.id]: { at: Date.now(), against, outcome } });
  }
  if (view.phase === "finished") notes.write({ done: true });
}

export function progress() {
  const tally = () => ({ won: 0, played: 0 });
  const games = { easy: tally(), medium: tally(), hard: tally(), people: tally() };
  let [streak, bestStreak, stars, level] = [0, 0, 0, 1];
  /** The table whose win brought the present level. @type {string | null} */
  let promotedAt = null;
  for (const [id, { against, outcome }] of Object.entries(results.read()).sort(
    ([, a], [, b]) => a.at - b.at,
  )) {
    if (outcome !== "coached") games[against].played += 1;
    if (outcome === "won") {
      games[against].won += 1;
      stars += STARS[against];
      streak += 1;
      bestStreak = Math.max(bestStreak, streak);
    } else if (outcome !== "assisted") streak = 0;
    // Level 2 takes two stars, level 3 three more, and so on.
    for (; stars > level; level += 1) [stars, promotedAt] = [stars - level - 1, id];
  }
  return { games, streak, bestStreak, level, stars, needed: level + 1, promotedAt };
}
