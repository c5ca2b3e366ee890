/** The player's first try at each daily deal, and the streak that those make. */

import { isObject, stored } from "./storage.js";

/**
 * @typedef {object} Try
 * @property {string} table
 * @property {number} at when it began
 * @property {number} zone the hours by which the player's clock was then ahead of UTC
 * @property {boolean} onTime it began on its own day, and was not left lying past the next
 * @property {boolean} coached
 * @property {boolean} over
 * @property {number | null} margin null until it is over, and after a resignation
 * @property {number | null} par asked for only once it is over
 * @typedef {Record<string, Try>} Days by date, as "2027-01-31"
 */

const DAY = 86_400_000;
/** Only a journey across the date line moves a clock this many hours. */
const DATE_LINE = 12;

const zone = () => -new Date().getTimezoneOffset() / 60;

/** @param {number} time */
const dateAt = (time) => new Date(time).toISOString().slice(0, 10);

/** By this device's clock. */
export const today = () => dateAt(Date.now() + (zone() * DAY) / 24);

/** @param {string} date @param {number} days */
export const daysAfter = (date, days) => dateAt(Date.parse(date) + days * DAY);

/** @param {string} text */
export const isDate = (text) =>
  /^(?!0000)\d{4}-/.test(text) && Date.parse(text) < Infinity && daysAfter(text, 0) === text;

/** @param {unknown} value */
const whole = (value) => (Number.isSafeInteger(value) ? Number(value) : null);

/** @param {unknown} data @returns {Days} */
export function cleanDaily(data) {
  const entries = Object.entries(isObject(data) ? data : {}).filter(
    ([date, day]) => isDate(date) && typeof day?.table === "string" && day.table.length <= 64,
  );
  const clean = (/** @type {Record<string, any>} */ day) => ({
    table: day.table,
    at: whole(day.at) ?? 0,
    zone: Number.isFinite(day.zone) ? day.zone : 0,
    onTime: day.onTime === true,
    coached: day.coached === true,
    over: day.over === true,
    margin: day.over === true ? whole(day.margin) : null,
    par: whole(day.par),
  });
  return Object.fromEntries(entries.map(([date, day]) => [date, clean(day)]));
}

export const dailyResults = stored("daily", cleanDaily);

/** Of two tries at one day, the one that is over stands, and else the earlier. @param {Days} own @param {Days} imported */
export function mergeDaily(own, imported) {
  const merged = { ...imported, ...own };
  for (const [date, other] of Object.entries(imported)) {
    const [first, second] = [merged[date], other].sort((a, b) => +b.over - +a.over || a.at - b.at);
    merged[date] = { ...first, par: first.par ?? second.par };
  }
  return merged;
}

/** Changes the day's first try, or begins it. @param {string} date @param {Partial<Try>} changes */
export function keepTry(date, changes) {
  const days = dailyResults.read();
  const day = days[date] ?? { at: Date.now(), zone: zone(), onTime: date >= today() };
  dailyResults.write({ ...days, ...cleanDaily({ [date]: { ...day, ...changes } }) });
}

/** A try that was resigned or coached has none. @param {Try} day */
export const scoreOf = ({ coached, margin }) => (coached ? null : margin);

/** Days in a row whose deal was played to its end, on time. It stands until a whole day is missed. @param {Days} days */
export function streakOf(days) {
  const kept = Object.keys(days).filter((date) => days[date].onTime && days[date].margin !== null);
  // After a journey west the latest day may lie ahead of today.
  const reached = kept.filter((date) => date <= daysAfter(today(), 2));
  let [later, laterZone, streak] = [today(), zone(), 0];
  // A deal that was begun before midnight can still be finished.
  const yesterday = days[daysAfter(later, -1)];
  if (yesterday?.onTime && !yesterday.over && !kept.includes(later)) later = daysAfter(later, -1);
  for (const date of reached.sort().reverse()) {
    // Whoever crosses the date line from America to Asia never lives one of the days.
    const step = laterZone - days[date].zone >= DATE_LINE ? 2 : 1;
    if (daysAfter(date, step) < later) break;
    [later, laterZone, streak] = [date, days[date].zone, streak + 1];
  }
  return streak;
}
