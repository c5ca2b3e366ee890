/** How the results of known deals are put into words. */

import { address } from "../lib/addresses.js";
import { dailyResults, scoreOf, streakOf, today } from "../lib/daily.js";
import { scoreLine } from "../lib/names.js";
import { _, dotted, language, ngettext, signed } from "../lib/words.js";

/** @import { Try } from "../lib/daily.js" */
/** @import { Outcome } from "./link.js" */

/** @param {string} date @param {Intl.DateTimeFormatOptions} options */
export const dateName = (date, options = { day: "numeric", month: "long", year: "numeric" }) =>
  new Date(date).toLocaleDateString(language === "en" ? "en-GB" : language, { ...options, timeZone: "UTC" });

/** @param {number} lead the player's margin less par */
export function againstPar(lead) {
  if (lead === 0) return _("Level with par");
  return lead > 0
    ? ngettext("{n} better than par", "{n} better than par", lead)
    : ngettext("{n} short of par", "{n} short of par", -lead);
}

/** @param {number} margin @param {number | null} par */
export const marginAndPar = (margin, par) =>
  dotted([
    _("Your margin: {margin}", { margin: signed(margin, 0) }),
    par !== null && _("Par: {par}", { par: signed(par, 0) }),
  ]);

/** Null while the try has no score, or its par is unknown. @param {Try} day */
export function leadOf(day) {
  const score = scoreOf(day);
  return score === null || day.par === null ? null : score - day.par;
}

/** @param {Try} day */
export function verdict(day) {
  const lead = leadOf(day);
  if (lead !== null) return againstPar(lead);
  if (!day.over) return _("Not finished");
  if (day.margin === null) return _("Resigned");
  return day.coached ? _("Played with the coach") : _("Waiting for par");
}

/** @param {number} days */
export const streakLine = (days) => ngettext("{n} day in a row", "{n} days in a row", days);

/** @param {Try} day */
export const canShare = (day) => day.margin !== null && (day.coached || day.par !== null);

/** Neither the margin nor par is told, since with the lead either gives the other away. @param {string} date */
export function linesToShare(date) {
  const days = dailyResults.read();
  const streak = days[date].onTime && date >= today() ? streakOf(days) : 0;
  const lines = [
    _("Scopa, the daily deal of {date}", { date: dateName(date) }),
    verdict(days[date]),
    streak > 1 && streakLine(streak),
    new URL(address("/daily", { date }), location.href).href,
  ];
  return lines.filter(Boolean).join("\n");
}

/** Over the best of the other sides. @param {number[]} points by side @param {number} seat */
export function marginOf(points, seat) {
  const side = seat % points.length;
  return points[side] - Math.max(...points.filter((_points, other) => other !== side));
}

/** "3–1 (+2)" @param {Outcome} outcome @param {number} seat */
export const outcomeLine = ({ points, coached }, seat) =>
  dotted([
    `${scoreLine({ seat, scores: points })} (${signed(marginOf(points, seat), 0)})`,
    coached && _("with the coach"),
  ]);

/** @param {string} name @param {number} lead */
export const didBetter = (name, lead) =>
  ngettext("{name} did {n} point better", "{name} did {n} points better", lead, { name });
