/** The daily deal's page: one day in full, the streak, and a calendar to choose the day from. */

import { shareDay } from "../known/share.js";
import { canShare, dateName, marginAndPar, streakLine, verdict } from "../known/wording.js";
import { address, tableReviewAddress } from "../lib/addresses.js";
import { dailyResults, daysAfter, isDate, streakOf, today } from "../lib/daily.js";
import { notify, onPress } from "../lib/dialogs.js";
import { byId, refill } from "../lib/dom.js";
import { _ } from "../lib/words.js";
import { playDaily, settleDaily } from "../transport/daily.js";
import { calendar, firstOfMonth } from "./calendar.js";

/** @import { Try } from "../lib/daily.js" */

const STEPS = new Map(Object.entries({ ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 }));
const MIDNIGHT_WATCH = 30_000;

/** @param {string} date @param {Try | undefined} day */
function noteOn(date, day) {
  if (day && day.margin !== null) return marginAndPar(day.margin, day.par);
  if (day) return day.over ? _("The first try is spent, without a score.") : _("Your first try is waiting.");
  return date === today()
    ? _("One deal against Hard, the same for everyone. The first try counts.")
    : _("A past day gets a score, but adds nothing to the streak.");
}

/** @param {string} date @param {Try | undefined} day */
function drawDay(date, day) {
  const name = dateName(date, { weekday: "long", day: "numeric", month: "long" });
  const shareable = Boolean(day && canShare(day));
  refill(byId("day-title"), date === today() ? _("Today, {date}", { date: name }) : name);
  refill(byId("day-verdict"), day ? verdict(day) : _("Can you match par?"));
  refill(byId("day-note"), noteOn(date, day));
  refill(byId("day-play"), !day ? _("Play") : day.over ? _("Play again") : _("Continue"));
  byId("day-play").classList.toggle("primary", !shareable);
  byId("day-share").hidden = !shareable;
  byId("day-review").hidden = !day || day.margin === null;
  if (day) byId("day-review", HTMLAnchorElement).href = tableReviewAddress(encodeURIComponent(day.table));
}

/** Null for today. */
function dayInAddress() {
  const date = new URLSearchParams(location.search).get("date");
  if (date === null || (isDate(date) && date <= today())) return date;
  notify(isDate(date) ? _("That day has not begun here yet.") : _("The date in that link can’t be read."));
  return null;
}

export function mountDaily() {
  let picked = dayInAddress();
  const chosen = () => picked ?? today();
  const grid = byId("calendar");

  function draw() {
    const [days, date] = [dailyResults.read(), chosen()];
    const [streak, hadFocus] = [streakOf(days), grid.contains(document.activeElement)];
    drawDay(date, days[date]);
    refill(byId("streak"), streak ? streakLine(streak) : _("No streak yet"));
    refill(byId("month"), dateName(date, { month: "long", year: "numeric" }));
    byId("later").ariaDisabled = `${firstOfMonth(date) === firstOfMonth(today())}`;
    refill(grid, ...calendar(date, days));
    if (hadFocus) /** @type {HTMLElement} */ (grid.querySelector("[tabindex='0']")).focus();
    byId("daily").hidden = false;
  }

  /** @param {string} date */
  function choose(date) {
    if (!isDate(date)) return;
    picked = date < today() ? date : null;
    history.replaceState(null, "", address("/daily", picked ? { date: picked } : {}));
    draw();
  }

  async function refresh() {
    draw();
    if (await settleDaily()) draw();
  }

  grid.addEventListener("click", ({ target }) =>
    choose(/** @type {Element} */ (target).closest("button:enabled")?.getAttribute("data-date") ?? ""),
  );
  grid.addEventListener("keydown", (key) => {
    const step = STEPS.get(key.key);
    if (!step || key.altKey || key.metaKey) return;
    key.preventDefault();
    if (daysAfter(chosen(), step) <= today()) choose(daysAfter(chosen(), step));
  });
  byId("earlier").addEventListener("click", () => choose(daysAfter(firstOfMonth(chosen()), -1)));
  byId("later").addEventListener("click", () => choose(firstOfMonth(daysAfter(firstOfMonth(chosen()), 31))));
  onPress(byId("day-play"), () => playDaily(chosen()));
  onPress(byId("day-share"), () => shareDay(chosen()));
  addEventListener("pageshow", ({ persisted }) => persisted && refresh());
  addEventListener("online", refresh);
  addEventListener("storage", draw);
  setInterval(draw, MIDNIGHT_WATCH);
  refresh();
}
