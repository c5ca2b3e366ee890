/** What the history asks of the server: a table's record, and what a deal says of a player. */

import { api } from "./http.js";

// Studies give way to every move and hint, and the first may wait for the search to compile.
const timeout = 120_000;

/** @param {string} id @returns {Promise<Api["MatchRecord"]>} */
export const fetchRecord = (id) => api("GET", `/tables/${encodeURIComponent(id)}/record`);

/**
 * @param {Api["MatchRecord"]} record @param {number} seat @param {number} deal from 1 @param {boolean} rate
 * @returns {Promise<Api["DealStudy"]>}
 */
export const studyDeal = (record, seat, deal, rate) =>
  api("POST", `/studies?seat=${seat}&deal=${deal}&rate=${rate}`, { body: record, timeout });

/** @param {Api["MatchRecord"]} record @param {number | null} reader @param {string} deck @param {number} [deal] @returns {Promise<Review>} */
export function reviewGame(record, reader, deck, deal) {
  const query = `deck=${deck}${deal ? `&deal=${deal}` : ""}${reader === null ? "" : `&reader=${reader}`}`;
  return api("POST", `/reviews?${query}`, { body: record, timeout });
}
