/** The finished matches that this browser keeps. Where storage is blocked, there are none. */

import { answer, highest, read, write } from "../lib/database.js";
import { puzzleProgress } from "../lib/puzzles.js";
import { RATED_DEALS, ratingOf } from "./rating.js";

/** @import { Stores } from "../lib/database.js" */
/** @import { Opposition } from "../lib/results.js" */

/**
 * @typedef {object} Game
 * @property {string} id its table's
 * @property {number} at when it was seen to end, in milliseconds since 1970
 * @property {number | null} seat null on one device, or if an old result doesn't tell; such a game is never studied
 * @property {"match" | "practice" | "known" | "one_device"} kind
 * @property {Opposition} against
 * @property {boolean} rated
 * @property {string[]} names by seat
 * @property {Rules} rules
 * @property {number[]} scores by side
 * @property {number | null} winner a side
 * @property {number | null} resigned a seat
 * @property {number} deals how many were finished
 * @property {string | null} date of a daily deal
 * @property {boolean} recorded its record is here
 * @property {boolean} [preset] its record has a deck with no seal, which may have been seen before, or chosen
 * @property {number} [due] its place in the queue while it waits to be studied: the highest goes first
 * @property {ReturnType<typeof import("./figures.js").figuresOf>} [figures]
 */

/**
 * @typedef {Api["DealStudy"]["mistakes"][number] & {id: string, game: string, at: number, deal: number}} Mistake
 * @typedef {Api["MatchRecord"]} MatchRecord
 */

const MISTAKES_KEPT = 500;
// Twice this is the whole way from random play to Hard.
const WIDEST_ERROR = 800;

/** One match's rating may be too unsure to show, though it still counts in the player's. @param {{error: number}} rated */
export const isVague = ({ error }) => error > WIDEST_ERROR;

/** Newest first. @param {number} count @returns {Promise<Game[]>} */
export const latestGames = (count) => read(({ games }) => highest(games.index("at"), count)).catch(() => []);

/** Newest first. @returns {Promise<Game[]>} */
export const allGames = () =>
  read(({ games }) => answer(games.getAll())).then(
    (games) => games.sort((a, b) => b.at - a.at),
    () => [],
  );

/** The latest games are nearly always enough, which spares reading thousands. */
export async function currentRating() {
  const recent = ratingOf(await latestGames(2 * RATED_DEALS));
  return recent && recent.deals >= RATED_DEALS ? recent : ratingOf(await allGames());
}

/** @param {string} id @returns {Promise<Game | undefined>} */
export const gameOf = (id) => read(({ games }) => answer(games.get(id))).catch(() => undefined);

/** @returns {Promise<number>} */
export const countGames = () => read(({ games }) => answer(games.count())).catch(() => 0);

/** @param {string} id @returns {Promise<MatchRecord | null>} */
export const recordOf = (id) =>
  read(({ records }) => answer(records.get(id)))
    .then((text) => JSON.parse(text ?? "null"))
    .catch(() => null);

/** Newest first. @returns {Promise<Mistake[]>} */
export const latestMistakes = () =>
  read(({ mistakes }) => answer(mistakes.index("at").getAll())).then(
    (mistakes) => mistakes.reverse(),
    () => [],
  );

const CHANNEL = "scopa.games";

/** Calls `listener` after every change, in this tab or another. @param {() => unknown} listener */
export function watchGames(listener) {
  new BroadcastChannel(CHANNEL).addEventListener("message", () => listener());
  addEventListener("pageshow", ({ persisted }) => persisted && listener());
}

/** A write that watchers hear of. It throws a `StorageError`. @template Value @param {(stores: Stores) => Value | Promise<Value>} work */
export async function changeGames(work) {
  const value = await write(work);
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage(null);
  channel.close();
  return value;
}

/** A game with no record is put with null, so that nobody asks for one again. @param {Stores} stores @param {Game} game @param {MatchRecord | null} record */
export function putGame({ games, records }, { due: _due, ...game }, record) {
  const isDue = record && game.deals > 0 && game.seat !== null && !game.figures;
  const preset = !!record?.deals.some(({ seal }) => !seal);
  games.put({ ...game, recorded: !!record, preset, ...(isDue && { due: game.at }) });
  // As text, which is several times quicker to store than thousands of short strings.
  records.put(record && JSON.stringify(record), game.id);
}

/** The oldest make room, but not one whose puzzle is waiting to come back. @param {Stores} stores @param {Mistake[]} found */
export async function putMistakes({ mistakes }, found, { own } = puzzleProgress.read()) {
  for (const mistake of found) mistakes.put(mistake);
  const ids = await answer(mistakes.index("at").getAllKeys());
  for (const id of ids.slice(0, -MISTAKES_KEPT)) if (own[`${id}`]?.solved !== false) mistakes.delete(id);
}
