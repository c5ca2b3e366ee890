/** The controls for one row of a deal. Each shows the marks, and hands on a new mark when tapped. */

import { button, fill, h, icon } from "../lib/dom.js";
import { categoryName, deckWords } from "../lib/names.js";
import { _, ngettext } from "../lib/words.js";
import { awardedTo, sum } from "./sums.js";

/** @import { Row } from "./sums.js" */
/** @typedef {(points: number[]) => void} Mark */
/** @typedef {{element: HTMLElement, show: (points?: number[]) => void}} Control */

/** @param {Row} row @param {string} title @param {...import("../lib/dom.js").Child} controls */
const titled = ({ key }, title, ...controls) =>
  h("div.segments", { role: "group", "aria-label": title, "data-row": key }, h("span", title), ...controls);

/** A button that stays in the tab order at its limit. @param {"plus" | "minus"} sign @param {string} label @param {() => void} step */
function stepButton(sign, label, step) {
  const onclick = () => made.ariaDisabled === "true" || step();
  const made = button(icon(sign), onclick, { "aria-label": label, "data-step": sign });
  return /** @type {HTMLElement} */ (made);
}

/** @param {string} label what is counted @param {(by: number) => void} step */
function stepper(label, step) {
  const figure = h("output", { "aria-label": label });
  const fewer = stepButton("minus", _("One fewer: {what}", { what: label }), () => step(-1));
  const more = stepButton("plus", _("One more: {what}", { what: label }), () => step(1));
  return {
    element: h("span.stepper", fewer, figure, more),
    /** @param {number} count @param {boolean} isLeast @param {boolean} isMost */
    show(count, isLeast, isMost) {
      if (figure.value !== `${count}`) fill(figure, `${count}`);
      fewer.ariaDisabled = `${isLeast}`;
      more.ariaDisabled = `${isMost}`;
    },
  };
}

/** Who won it and, if its worth varies, for how much. @param {Row} row @param {string[]} names @param {Mark} mark @returns {Control} */
function award(row, names, mark) {
  const title = categoryName(row.title);
  /** @type {number | null | undefined} */
  let winner;
  let step = 0;
  /** @param {number | null} side */
  const give = (side, by = 0) => mark(awardedTo(names.length, side, row.points[step + by]));
  const sides = [...names.keys(), ...(row.kind === "prize" ? [] : [null])];
  const radios = sides.map((side) =>
    h("input", {
      type: "radio",
      name: `won-${row.key}`,
      value: side ?? "nobody",
      onchange: () => give(side),
    }),
  );
  const choices = sides.map((side, place) =>
    h("label", { "data-side": side }, radios[place], h("bdi", side === null ? _("Nobody") : names[side])),
  );
  const worthLabel = _("Points for it");
  const worth = stepper(worthLabel, (by) => give(winner ?? null, by));
  const worthLine = h("p.stepping", h("span", worthLabel), worth.element);
  // A race that a house rule brings has its own way of settling a tie.
  const note = row.kind === "race" && deckWords().houseRules[row.key]?.note;
  return {
    element: titled(row, title, h("div", ...choices), worthLine, note && h("small.muted", note)),
    show(points) {
      const isOwed = !points && (row.kind === "race" || row.kind === "prize");
      winner = isOwed ? undefined : (sides.find((side) => side !== null && points?.[side]) ?? null);
      step = Math.max(0, row.points.indexOf(sum(points ?? [])));
      for (const [place, radio] of radios.entries()) radio.checked = sides[place] === winner;
      worthLine.hidden = row.points.length === 1 || typeof winner !== "number";
      worth.show(row.points[step], step === 0, step === row.points.length - 1);
    },
  };
}

/** How many each side made. @param {Row} row @param {string[]} names @param {Mark} mark @returns {Control} */
function tally(row, names, mark) {
  const [each] = row.points;
  const name = categoryName(row.title);
  const title = each === 1 ? name : `${name} (${ngettext("{n} point", "{n} points", each)})`;
  const none = awardedTo(names.length, null, 0);
  let shown = none;
  const steppers = names.map((who, side) =>
    stepper(`${title}, ${who}`, (by) => mark(shown.map((own, at) => (at === side ? own + by * each : own)))),
  );
  const lines = steppers.map(({ element }, side) => h("p.stepping", h("bdi", names[side]), element));
  return {
    element: titled(row, title, ...lines),
    show(points = none) {
      shown = points;
      const isFull = sum(points) / each >= (row.most ?? Number.POSITIVE_INFINITY);
      for (const [side, { show }] of steppers.entries()) show(points[side] / each, !points[side], isFull);
    },
  };
}

/** @type {typeof award} */
export const rowControl = (row, names, mark) => (row.kind === "tally" ? tally : award)(row, names, mark);
