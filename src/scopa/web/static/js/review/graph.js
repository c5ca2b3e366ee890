/** The margin that one side could expect at each of its turns, ending in the deal's result. */

import { fill, h, svg } from "../lib/dom.js";
import { signed } from "../lib/words.js";
import { sideOf } from "./wording.js";

/** @param {string} kind @param {{left?: number, top: number, height?: number}} place in percent @param {string} [text] */
function mark(kind, place, text) {
  const element = h("span", { class: kind }, text);
  for (const [property, percent] of Object.entries(place)) element.style.setProperty(property, `${percent}%`);
  return element;
}

/** @param {HTMLElement} plot @param {Review} review @param {number} side */
export function drawGraph(plot, review, side) {
  const turns = review.plays
    .map((play, step) => ({ ...play, step }))
    .filter(({ seat }) => sideOf(review, seat) === side);
  const mistakes = turns.filter(({ verdict }) => verdict === "mistake");
  const points = turns.flatMap(({ step, expected, loss, verdict }) => [
    [step, verdict === "mistake" ? expected : expected - loss],
    [step, expected - loss],
  ]);
  const result = review.splits[side].margin;
  points.push([review.plays.length, result]);

  const values = points.map(([, value]) => value);
  const top = Math.max(1, Math.ceil(Math.max(...values)));
  const bottom = Math.min(-1, Math.floor(Math.min(...values)));
  const x = (/** @type {number} */ step) => (100 * step) / review.plays.length;
  const y = (/** @type {number} */ value) => (100 * (top - value)) / (top - bottom);
  const line = points.map(([step, value]) => `${x(step)},${y(value)}`).join(" ");

  const area = svg("polygon", { points: `${x(turns[0].step)},${y(0)} ${line} 100,${y(0)}` });
  // A label too near the zero line would lie on top of that line's own.
  const levels = [top, 0, bottom].filter((level) => level === 0 || Math.abs(y(level) - y(0)) > 14);
  fill(
    plot,
    ...levels.map((level) => mark(level ? "level-line" : "level-line zero", { top: y(level) })),
    ...levels.map((level) => mark("tick", { top: y(level) }, signed(level, 0))),
    svg(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      area,
      svg("polyline", { points: line }),
    ),
    h("span.cursor"),
    ...turns
      .filter(({ grade }) => grade === "good_find")
      .map(({ step, expected, loss }) => mark("find", { left: x(step), top: y(expected - loss) })),
    ...mistakes.map(({ step, expected, loss, grade }) =>
      mark(`drop ${grade}`, { left: x(step), top: y(expected), height: y(expected - loss) - y(expected) }),
    ),
    mark("outcome", { left: 100, top: y(result) }),
  );
}
