/** The result table: where every point of a deal came from. */
import { byValue, cardImage, fan } from "../cards.js";
import { h } from "../dom.js";
import { _, ngettext } from "../i18n.js";
import { categoryName, sideName, sidesInOrder, splitMove } from "../names.js";
import { frameAt } from "./frames.js";
import { leftoversSentence, playSentence } from "./narration.js";

/** @import { Child } from "../dom.js" */
/** @import { Result, ResultRow, View } from "../types.js" */

const SUITS = 4;

/** @param {string[]} cards */
const spread = (cards) => fan(cards.map(cardImage));

/** @param {View} view @param {Result} result */
export function lastPlay(view, result) {
  const play = view.plays[view.plays.length - 1];
  const { card, taken } = splitMove(play.move);
  const swept = taken.length > 0 && !result.leftovers.cards.length;
  const leftovers = swept ? _("The last play of a deal is never a scopa.") : leftoversSentence(view);
  return h(
    "div",
    { class: "last-play" },
    h("p", {}, h("strong", {}, `${_("Last play:")} `), playSentence(view, play)),
    spread([card, ...taken]),
    h("p", {}, leftovers),
    spread(result.leftovers.cards),
  );
}

/** @param {Result} result @param {ResultRow} row @param {number} side */
function figure(result, { category, counts, cards }, side) {
  if (category === "cards" || category === "coins") return `${counts[side]}`;
  if (category !== "primiera") return "";
  if (cards[side].length < SUITS) return _("Lacks a suit");
  return h("span", {}, h("small", {}, `${result.primiera[side].join(" + ")} = `), `${counts[side]}`);
}

/** @param {ResultRow} row */
function whyNobody({ category, winner, counts }) {
  if (winner !== null) return null;
  const best = Math.max(...counts);
  if (best > 0) return _("Level at {count}, so nobody scores.", { count: best });
  if (category === "primiera") return _("Nobody has all four suits, so nobody scores.");
  return category === "napola" ? _("Nobody has the ace, 2 and 3, so nobody scores.") : _("Nobody took it.");
}

/** @param {string[]} cards @param {Child} count @param {number} points */
function cell(cards, count, points) {
  const label = ngettext("{n} point", "{n} points", points);
  const badge = points > 0 && h("span", { class: "point", role: "img", "aria-label": label }, `+${points}`);
  return h("td", { class: points > 0 && "scores" }, h("div", {}, spread(cards), h("b", {}, count), badge));
}

/** @param {string} category @param {HTMLElement[]} cells @param {string | null} note */
function category(category, cells, note) {
  const heading = h("th", { scope: "row", rowspan: note ? 2 : 1 }, categoryName(category));
  const why = note && h("tr", {}, h("td", { class: "why", colspan: cells.length }, note));
  return h("tbody", { "data-category": category }, h("tr", {}, heading, ...cells), why);
}

/** @param {View} view @param {Result} result */
export function resultTable(view, result) {
  const sides = sidesInOrder(view);
  const { scope } = frameAt(view, view.plays.length);
  const rows = result.rows.map((row) => {
    const shown = (/** @type {number} */ side) =>
      row.category === "primiera" ? row.cards[side] : row.cards[side].toSorted(byValue);
    const cells = sides.map((side) => cell(shown(side), figure(result, row, side), row.points[side]));
    return category(row.category, cells, whyNobody(row));
  });
  const scopaCells = sides.map((side) => cell(scope[side], `${result.scope[side]}`, result.scope[side]));
  /** @param {string} name @param {string} title @param {number[]} points */
  const total = (name, title, points) =>
    h(
      "tr",
      { "data-total": name },
      h("th", { scope: "row" }, title),
      ...sides.map((side) => h("td", {}, h("b", {}, `${points[side]}`))),
    );
  return h(
    "table",
    { class: "count-table", "data-sides": sides.length },
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        h("td"),
        ...sides.map((side) => h("th", { scope: "col" }, h("bdi", {}, sideName(view, side)))),
      ),
    ),
    ...rows,
    category("scope", scopaCells, null),
    h("tfoot", {}, total("deal", _("This deal"), result.points), total("match", _("Match"), view.scores)),
  );
}
