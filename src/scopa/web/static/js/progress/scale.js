/** The rating's scale, with the bots as its marks. */

import { rangeOf } from "../history/rating.js";
import { levelName } from "../lib/names.js";
import { _, listed } from "../lib/words.js";
import { axis, bar, chart, percent, shape } from "./panel.js";

/** @import { Rated } from "../history/rating.js" */
/** @typedef {Record<"random" | Level, number>} Marks */

// Room for the outer marks' names.
const BEYOND = 200;
const TRACK = 14;

/** The weakest first. @param {Marks} marks */
export const named = (marks) =>
  Object.entries(marks)
    .map(([key, value]) => ({
      name: key === "random" ? _("Random") : levelName(/** @type {Level} */ (key)),
      value,
    }))
    .sort((a, b) => a.value - b.value);

/** @param {Marks} marks @param {Rated | null} rated */
export function scale(marks, rated) {
  const [low, high] = rated ? rangeOf(rated) : [marks.random, marks.hard];
  const x = axis(Math.min(low, marks.random - BEYOND), Math.max(high, marks.hard + BEYOND));
  const all = listed(named(marks).map(({ name, value }) => `${name} ${value}`));
  return chart(
    "scale",
    _("The scale: {marks}.", { marks: all }),
    bar("track", 0, 100, TRACK, 8),
    ...(rated ? [bar("band", x(low), x(high), TRACK, 16)] : []),
    ...named(marks).flatMap(({ name, value }) => {
      const at = percent(x(value));
      return [
        shape("line", "tick", { x1: at, x2: at, y1: TRACK - 4, y2: TRACK + 14 }),
        shape("text", "name middle", { x: at, y: TRACK + 29 }, name),
        shape("text", "middle", { x: at, y: TRACK + 44 }, `${value}`),
      ];
    }),
    ...(rated ? [shape("circle", "dot", { cx: percent(x(rated.rating)), cy: TRACK, r: 9 })] : []),
  );
}
