/** Opening the tables of known deals, and bringing the daily deal's results up to date. */

import { dailyResults, daysAfter, keepTry, today } from "../lib/daily.js";
import { isObject, stored } from "../lib/storage.js";
import { api } from "./http.js";
import { goToTable, tokenFor } from "./seats.js";
import { open, ownName, server } from "./server.js";
import { isError } from "./transport.js";

const DAILY_SEAT = 0;
const SETTLED_AT_ONCE = 5;
const SENT_DEALS_KEPT = 20;

/** The tables that friends' links have opened, by link, the latest last. */
const sentTables = stored("sent", (data) => (isObject(data) ? data : {}));

/** Null if the server has forgotten the table. No seat is needed to see how it stands. @param {string} id */
const lookAt = (id) =>
  server.lookAt(id, null).catch((error) => (isError(error, "unknown_table") ? null : Promise.reject(error)));

/** Keeps what a view shows of a day's first try. Any other table changes nothing. @param {View} view */
export function noteTry({ id, known_deal, seat, legal, coached, phase, result }) {
  const date = known_deal?.date;
  if (!date) return;
  const day = dailyResults.read()[date];
  if (day ? day.table !== id || day.over : seat === null) return;
  const isLate = legal.length > 0 && today() > daysAfter(date, 1);
  keepTry(date, {
    table: id,
    coached: coached || day?.coached,
    over: phase === "finished",
    margin: result && result.points[DAILY_SEAT] - result.points[1 - DAILY_SEAT],
    ...(isLate && { onTime: false }),
  });
}

/** It may wait for the search to compile. @param {string} date @returns {Promise<number>} */
export const askPar = async (date) => (await api("GET", `/daily/${date}`, { timeout: 120_000 })).par;

/** Goes to the day's first try while that is unfinished, and otherwise opens a table. @param {string} date */
export async function playDaily(date = today()) {
  const day = dailyResults.read()[date];
  let isForgotten = false;
  if (day && !day.over) {
    const [view, token] = [await lookAt(day.table), tokenFor(day.table)];
    if (view && token) return goToTable({ id: day.table, token });
    if (view) noteTry(view);
    isForgotten = !view;
  }
  const ticket = await open("/daily", { name: ownName(), date });
  // Another tab may have begun the day meanwhile.
  if (isForgotten || !dailyResults.read()[date]) keepTry(date, { table: ticket.id });
  return goToTable(ticket);
}

/**
 * Fetches what a closed tab or a failed request left out: how a try ended, and its par. It never fails.
 * @returns {Promise<boolean>} whether there was anything to ask
 */
export async function settleDaily() {
  const lacking = Object.entries(dailyResults.read())
    .filter(([, { over, margin, par }]) => !over || (margin !== null && par === null))
    .sort(([, a], [, b]) => +b.over - +a.over || b.at - a.at)
    .slice(0, SETTLED_AT_ONCE);
  await Promise.allSettled(
    lacking.map(async ([date, { table, over }]) => {
      if (!over) noteTry(await server.lookAt(table, null));
      if (dailyResults.read()[date].margin !== null) keepTry(date, { par: await askPar(date) });
    }),
  );
  return lacking.length > 0;
}

/**
 * A link that was opened before leads back to its table, finished or not.
 * @param {Omit<Api["NewSentDeal"], "name" | "rules"> & {rules: Rules}} deal @param {string} link
 */
export async function playSentDeal(deal, link) {
  const id = `${sentTables.read()[link]}`;
  const token = tokenFor(id);
  if (token && (await lookAt(id))) return goToTable({ id, token });
  const ticket = await open("/deals", { name: ownName(), ...deal });
  const latest = Object.entries(sentTables.read()).slice(1 - SENT_DEALS_KEPT);
  sentTables.write({ ...Object.fromEntries(latest), [link]: ticket.id });
  return goToTable(ticket);
}
