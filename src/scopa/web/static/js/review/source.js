/** Where reviews come from: a table of this server, or a record opened from a file. */
import { ApiError, api } from "../api.js";
import { _ } from "../i18n.js";
import { settings } from "../settings.js";

/** @import { GameRecord, Review } from "./types.js" */

/** @typedef {(deal?: number) => Promise<Review>} Source without a number, it reviews the latest deal */

const LARGEST_RECORD = 1_000_000;
// Reviews give way to every move and hint, and the first may wait for the search to compile.
const patience = 120_000;
const KEPT_RECORD = "scopa.review";

/** @param {(query: URLSearchParams) => Promise<Review>} ask @returns {Source} */
function remembering(ask) {
  /** @type {Map<string, Review>} */
  const known = new Map();
  return async (deal) => {
    const { deck } = settings;
    const query = new URLSearchParams(deal ? { deck, deal: `${deal}` } : { deck });
    const review = known.get(`${deck} ${deal}`) ?? (await ask(query));
    known.set(`${deck} ${deal}`, review).set(`${deck} ${review.deal}`, review);
    return review;
  };
}

/** @param {string} id */
export const tableSource = (id) =>
  remembering((query) => api("GET", `/tables/${encodeURIComponent(id)}/review?${query}`, { patience }));

/** @param {Blob | GameRecord} record */
export const recordSource = (record) =>
  remembering((query) => {
    if (record instanceof Blob && record.size > LARGEST_RECORD) {
      throw new ApiError("record_too_large", _("This file is over 1 MB, too large to be a record."));
    }
    return api("POST", `/reviews?${query}`, { body: record, patience });
  });

/** Kept for this tab, so that it outlasts a reload, a change of language and a practice game. @param {GameRecord} record */
export function keepRecord(record) {
  try {
    sessionStorage.setItem(KEPT_RECORD, JSON.stringify(record));
    return true;
  } catch {
    return false;
  }
}

/** @returns {GameRecord | null} */
export function keptRecord() {
  try {
    return JSON.parse(sessionStorage.getItem(KEPT_RECORD) ?? "null");
  } catch {
    return null;
  }
}
