/** Keeping a match that has ended, and fetching the records that this browser has yet to get. */

import { answer, read } from "../lib/database.js";
import { readerOf, seatName, sideOf } from "../lib/names.js";
import { opposition, results } from "../lib/results.js";
import { settings } from "../lib/settings.js";
import { heldSeats } from "../transport/seats.js";
import { server } from "../transport/server.js";
import { fetchRecord } from "../transport/studies.js";
import { isError } from "../transport/transport.js";
import { isPassing } from "./chores.js";
import { changeGames, gameOf, putGame } from "./games.js";

/** @import { Game } from "./games.js" */

/** @param {View} view @returns {Game["kind"]} */
function kindOf(view) {
  if (view.one_device) return "one_device";
  return view.known_deal ? "known" : view.coached ? "practice" : "match";
}

/** @param {View} view of a finished match @param {number | null} seat @param {number} at @returns {Game} */
function gameFrom(view, seat, at) {
  const { id, rules, scores, winner, resigned } = view;
  const kind = kindOf(view);
  const own = view.seats[seat ?? -1];
  return {
    id,
    at,
    seat,
    kind,
    against: results.read()[id]?.against ?? opposition(view, sideOf(view, seat ?? 0)),
    rated: kind === "match" && own?.first_deal === 1 && !own.stood_in,
    names: view.seats.map((_seat, each) => seatName(view, each)),
    rules,
    scores,
    winner,
    resigned,
    deals: view.totals.length,
    date: view.known_deal?.date ?? null,
    recorded: false,
  };
}

/** Its record follows. Keeping it again changes nothing. @param {View} view of a finished match */
export function keepGame(view) {
  // A coached match got its result at the first hint, perhaps days before it ended.
  const counted = view.coached ? undefined : results.read()[view.id]?.at;
  const game = gameFrom(view, readerOf(view), counted ?? Date.now());
  return changeGames(async ({ games, records }) => {
    if (await answer(games.getKey(game.id))) return;
    games.put(game);
    records.delete(game.id);
  });
}

/** Tokens are kept only for the latest tables, but the result mostly tells whose it was. @param {View} view */
function seatByResult(view) {
  const outcome = results.read()[view.id]?.outcome;
  if (!outcome) return null;
  const fits = (/** @type {number} */ seat) =>
    outcome === "coached" || (outcome === "lost") === (view.winner !== sideOf(view, seat));
  const people = [...view.seats.keys()].filter((seat) => view.seats[seat].kind === "person" && fits(seat));
  const likely =
    people.length > 1 ? people.filter((seat) => view.seats[seat].name === settings.name) : people;
  return likely.length === 1 ? likely[0] : null;
}

/** @param {string} id @param {number} at */
async function gameAtTable(id, at) {
  const view = await server.lookAt(id).catch((error) => {
    if (!isError(error, "bad_token")) throw error;
    return server.lookAt(id, null);
  });
  return view.phase === "finished" ? gameFrom(view, view.seat ?? seatByResult(view), at) : undefined;
}

/** When each match that left a trace in localStorage ended. One in play may have a result: it was coached. */
function endedMatches() {
  const ended = new Map(Object.entries(results.read()).map(([id, { at }]) => [id, at]));
  for (const [id, { at, done, erased }] of heldSeats()) {
    if (!done || erased) ended.delete(id);
    else if (!ended.has(id)) ended.set(id, at);
  }
  return ended;
}

/** Tables that the server has failed on. They wait for the next visit, so that the others need not. */
const troubled = new Set();

/** The newest match whose record has not been asked for. */
async function nextUnrecorded() {
  const [asked, kept] = await read(({ records, games }) =>
    Promise.all([answer(records.getAllKeys()), answer(games.getAllKeys())]),
  );
  const ended = endedMatches();
  for (const id of kept) if (!ended.has(`${id}`)) ended.set(`${id}`, Date.now());
  for (const id of [...asked, ...troubled]) ended.delete(`${id}`);
  return [...ended].sort(([, a], [, b]) => b - a).at(0);
}

/** Fetches one record, or learns that the server has none. @returns {Promise<boolean>} false if none is missing */
export async function fetchNextRecord() {
  const next = await nextUnrecorded();
  if (!next) return false;
  const [id, at] = next;
  const unlessPassing = (/** @type {unknown} */ error) => {
    if (isError(error, "server_error")) troubled.add(id);
    if (isPassing(error)) throw error;
    return undefined;
  };
  const kept = await gameOf(id);
  const game = kept ?? (await gameAtTable(id, at).catch(unlessPassing));
  const record = game && (await fetchRecord(id).catch(unlessPassing));
  await changeGames(async (stores) => {
    // A reset or an import may have come in between.
    if (await answer(stores.records.getKey(id))) return;
    const latest = await answer(stores.games.get(id));
    if (!latest && !endedMatches().has(id)) return;
    if (game && record) putGame(stores, latest ?? game, { ...record, names: game.names });
    else stores.records.put(null, id);
  });
  return true;
}
