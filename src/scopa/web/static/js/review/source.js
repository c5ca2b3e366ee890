/** Where reviews come from: a table of this server, a game that this browser keeps, or a record's file. */

import { gameOf, recordOf } from "../history/games.js";
import { settings } from "../lib/settings.js";
import { _ } from "../lib/words.js";
import { server } from "../transport/server.js";
import { reviewGame } from "../transport/studies.js";
import { isError } from "../transport/transport.js";

/** @typedef {(deal?: number) => Promise<Review>} Source without a number, it reviews the latest deal */

const KEPT_RECORD = "scopa.review";

/** @param {(deck: string, deal?: number) => Promise<Review>} ask @returns {Source} */
function remembering(ask) {
  /** @type {Map<string, Review>} */
  const known = new Map();
  return async (deal) => {
    const { deck } = settings;
    const review = known.get(`${deck} ${deal}`) ?? (await ask(deck, deal));
    known.set(`${deck} ${deal}`, review).set(`${deck} ${review.deal}`, review);
    return review;
  };
}

/** Null unless this browser has the game's record. @param {string} id @param {string} deck @param {number} [deal] */
async function reviewKept(id, deck, deal) {
  const [game, record] = await Promise.all([gameOf(id), recordOf(id)]);
  return game && record ? reviewGame(record, game.seat, deck, deal) : null;
}

/** A table that the server has forgotten may still be among the games. @param {string} id @param {number | null} reader this browser's seat there */
export const tableSource = (id, reader) =>
  remembering((deck, deal) =>
    server.reviewTable(id, reader, deck, deal).catch(async (error) => {
      const review = isError(error, "unknown_table") && (await reviewKept(id, deck, deal));
      if (!review) throw error;
      return review;
    }),
  );

/** @param {string} id */
export const gameSource = (id) =>
  remembering(async (deck, deal) => {
    const review = await reviewKept(id, deck, deal);
    if (review) return review;
    throw new Error(_("That game is not kept in this browser. To share a game, download its record."));
  });

/** @param {object} record or its file */
export const recordSource = (record) => remembering((deck, deal) => server.reviewRecord(record, deck, deal));

/** Kept for this tab, so that it outlasts a reload, a change of language and a practice game. @param {object} record */
export function keepRecord(record) {
  try {
    sessionStorage.setItem(KEPT_RECORD, JSON.stringify(record));
    return true;
  } catch {
    return false;
  }
}

/** @returns {object | null} */
export function keptRecord() {
  try {
    return JSON.parse(sessionStorage.getItem(KEPT_RECORD) ?? "null");
  } catch {
    return null;
  }
}
