/** Where reviews come from: a table of this server, or a record opened from a file. */

import { settings } from "../lib/settings.js";
import { server } from "../transport/server.js";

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

/** @param {string} id @param {number | null} reader this browser's seat there */
export const tableSource = (id, reader) =>
  remembering((deck, deal) => server.reviewTable(id, reader, deck, deal));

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
