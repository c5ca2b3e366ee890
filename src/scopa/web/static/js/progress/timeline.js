/** The rating after each match, with its range as a band. */

import { RATED_DEALS, rangeOf, ratingOf } from "../history/rating.js";
import { svg } from "../lib/dom.js";
import { _, language } from "../lib/words.js";
import { axis, chart, percent, shape } from "./panel.js";
import { named } from "./scale.js";

/** @import { Game } from "../history/games.js" */

// More would not show on a phone.
const MOST_POINTS = 60;
// The plot ends here, in percent of the height, and the dates stand below it.
const FLOOR = 88;
const dates = new Intl.DateTimeFormat(language, { day: "numeric", month: "short", year: "numeric" });

/** Oldest first, at evenly spaced matches. @param {Game[]} rated two or more, newest first */
function history(rated) {
  const steps = Math.min(rated.length, MOST_POINTS) - 1;
  return Array.from({ length: steps + 1 }).flatMap((_each, step) => {
    const index = Math.round((rated.length - 1) * (1 - step / steps));
    const then = ratingOf(rated.slice(index, index + RATED_DEALS));
    return then
      ? { at: rated[index].at, rating: then.rating, range: rangeOf(then), x: (100 * step) / steps }
      : [];
  });
}

/** @param {Game[]} rated two or more, newest first @param {import("./scale.js").Marks} marks */
export function timeline(rated, marks) {
  const points = history(rated);
  const [first, last] = [points[0], points[points.length - 1]];
  const ends = [marks.easy, marks.medium, ...points.flatMap(({ range }) => range)];
  const [bottom, top] = [Math.min(...ends) - 50, Math.max(...ends) + 150];
  const y = (/** @type {number} */ value) => (axis(top, bottom)(value) * FLOOR) / 100;
  const line = (/** @type {(point: typeof first) => number} */ of) =>
    points.map((point) => `${point.x.toFixed(2)},${y(of(point)).toFixed(2)}`);
  const band = [...line(({ range }) => range[1]), ...line(({ range }) => range[0]).reverse()];
  const shown = named(marks).filter(({ value }) => value > bottom && value < top - 100);
  const [since, until] = [dates.format(first.at), dates.format(last.at)];
  const best = Math.max(...points.map(({ rating }) => rating));

  return chart(
    "timeline",
    _("From {first} ({since}) to {last} ({until}). The highest on the line is {best}.", {
      first: first.rating,
      last: last.rating,
      since,
      until,
      best,
    }),
    ...shown.map(({ value }) =>
      shape("line", "rule", { x1: 0, x2: "100%", y1: percent(y(value)), y2: percent(y(value)) }),
    ),
    svg(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      shape("polygon", "band", { points: band.join(" ") }),
      shape("polyline", "line", { points: line(({ rating }) => rating).join(" ") }),
    ),
    ...shown.map(({ name, value }) =>
      shape("text", "haloed", { x: 2, y: percent(y(value)), dy: -4 }, `${name} ${value}`),
    ),
    shape("circle", "dot", { cx: "100%", cy: percent(y(last.rating)), r: 6 }),
    shape("text", "", { x: 0, y: "98%" }, since),
    shape("text", "end", { x: "100%", y: "98%" }, until),
  );
}
