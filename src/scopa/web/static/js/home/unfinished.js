/** Finds the matches that this browser has not finished. */

import { messageOf } from "../lib/dialogs.js";
import { countMatch } from "../lib/results.js";
import { reclaimSeats } from "../transport/on_device.js";
import { dropSeat, followRematch, heldSeats, seatNotes } from "../transport/seats.js";
import { server } from "../transport/server.js";
import { isError } from "../transport/transport.js";

/** @typedef {{id: string, at: number, practice: boolean, view?: View, problem?: string}} Found */
/** @typedef {{shown: Found[], count: number}} Unfinished the few to list, and how many there may be in all */

const ASKED_AT_ONCE = 3;
const REMATCH_WITHIN = 3_600_000;

/** A reopened seat refuses its token, but can be had back. @param {string} id @param {number | undefined} seat @param {unknown} error */
async function whileReopened(id, seat, error) {
  const view = isError(error, "bad_token") && (await server.lookAt(id, null));
  if (view && view.deal > 0 && view.phase !== "finished" && view.seats[seat ?? -1]?.kind === "open")
    return view;
  throw error;
}

/** Null if there is nothing to go back to. @param {ReturnType<typeof heldSeats>[number]} seat @returns {Promise<Found | null>} */
async function look([id, { at, seat, practice = false }]) {
  try {
    const view = await server.lookAt(id).catch((error) => whileReopened(id, seat, error));
    // It may have ended, or turned into practice, while this browser was away.
    countMatch(view, seatNotes(id));
    followRematch(view);
    if (view.coached && !practice) seatNotes(id).write({ practice: true });
    return view.phase === "finished" ? null : { id, at, practice: view.coached, view };
  } catch (error) {
    if (!isError(error, "unknown_table", "bad_token")) return { id, at, practice, problem: messageOf(error) };
    dropSeat(id);
    return null;
  }
}

/** Matches first. Practice gets the places left over, and always one. @param {Found[]} found @param {number} most */
function shortlist(found, most) {
  const newest = found.toSorted((a, b) => b.at - a.at);
  const matches = newest.filter(({ practice }) => !practice).slice(0, most);
  const places = Math.max(1, most - matches.length);
  return [...matches, ...newest.filter(({ practice }) => practice).slice(0, places)];
}

const openSeats = () => heldSeats().filter(([, seat]) => !seat.done);

/** @param {ReturnType<typeof heldSeats>[number]} seat @returns {Found} */
const unseen = ([id, { at, practice = false }]) => ({ id, at, practice });

/** As far as this browser knows. @param {number} most how many matches to list @returns {Unfinished} */
export function heldUnfinished(most) {
  const held = openSeats().map(unseen);
  return { shown: shortlist(held, most), count: held.length };
}

/** As the server has them. @param {number} most how many matches to list @returns {Promise<Unfinished>} */
export async function findUnfinished(most) {
  await reclaimSeats();
  // The others may have opened a rematch since this player went home.
  const last = heldSeats().find(([, seat]) => seat.done);
  if (last && Date.now() - last[1].at < REMATCH_WITHIN) await look(last);

  // The server is asked only about the tables that would be listed, and its answers may bring others in.
  const unasked = new Map(openSeats());
  /** @type {Found[]} */
  const found = [];
  const all = () => [...found, ...[...unasked].map(unseen)];
  function due() {
    const wanted = new Set(shortlist(all(), most).map(({ id }) => id));
    return [...unasked].filter(([id]) => wanted.has(id)).slice(0, ASKED_AT_ONCE);
  }
  for (let batch = due(); batch.length; batch = due()) {
    for (const [id] of batch) unasked.delete(id);
    found.push(...(await Promise.all(batch.map(look))).filter((each) => each !== null));
  }
  return { shown: shortlist(found, most), count: all().length };
}
