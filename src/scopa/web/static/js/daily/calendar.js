/** A month of daily deals, each with what became of its first try. */

import { dateName, leadOf, verdict } from "../known/wording.js";
import { daysAfter, today } from "../lib/daily.js";
import { h, icon } from "../lib/dom.js";
import { _, dotted, signed } from "../lib/words.js";

/** @import { Days, Try } from "../lib/daily.js" */

const WEEK = [0, 1, 2, 3, 4, 5, 6];

/** @param {string} date */
export const firstOfMonth = (date) => `${date.slice(0, 8)}01`;

/** @param {Try} day */
function mark(day) {
  const lead = leadOf(day);
  if (lead !== null) return signed(lead, 0);
  if (!day.over) return icon("forward");
  return icon(day.margin === null ? "close" : day.coached ? "bulb" : "check");
}

/** @param {string} date @param {Try | undefined} day @param {boolean} isChosen */
function dayButton(date, day, isChosen) {
  const inStreak = day?.onTime && day.margin !== null;
  return h(
    "button",
    {
      type: "button",
      class: day && (inStreak ? "on-time" : "played"),
      "data-date": date,
      "aria-label": dotted([dateName(date), day && verdict(day), inStreak && _("Played on the day")]),
      "aria-pressed": `${isChosen}`,
      "aria-current": date === today() && "date",
      tabindex: isChosen ? 0 : -1,
      disabled: date > today(),
    },
    h("small", `${Number(date.slice(8))}`),
    h("b", day && mark(day)),
  );
}

/** The head and the weeks, from Monday, of the chosen day's month. @param {string} chosen @param {Days} days */
export function calendar(chosen, days) {
  const first = firstOfMonth(chosen);
  const monday = daysAfter(first, -((new Date(first).getUTCDay() + 6) % 7));
  const weeks = [];
  for (let start = monday; start < first || firstOfMonth(start) === first; start = daysAfter(start, 7)) {
    const cells = WEEK.map((step) => daysAfter(start, step)).map((date) =>
      h("td", firstOfMonth(date) === first && dayButton(date, days[date], date === chosen)),
    );
    weeks.push(h("tr", ...cells));
  }
  const names = WEEK.map((step) =>
    h("th", { scope: "col" }, dateName(daysAfter(monday, step), { weekday: "short" })),
  );
  return [h("thead", h("tr", ...names)), h("tbody", ...weeks)];
}
