/** The result table: where every point of a deal came from. */

import { byValue, cardImage, fan } from "../../board/cards.js";
import { h } from "../../lib/dom.js";
import { categoryName, deckWords, sidesInOrder, splitMove } from "../../lib/names.js";
import { _, ngettext } from "../../lib/words.js";
import { frameAt } from "../playback/frames.js";
import { leftoversSentence, playSentence } from "../playback/narration.js";
import { sideTag } from "../status/name_tag.js";

/** @import { Child } from "../../lib/dom.js" */

const SUITS = 4;

/** @param {string[]} cards */
const fanOf = (cards) => fan(cards.map(cardImage));

/** @param {View} view @param {Result} result */
export function lastPlay(view, result) {
  const play = view.plays[view.plays.length - 1];
  const { card, taken } = splitMove(play.move);
  const swept = taken.length > 0 && !result.leftovers.cards.length;
  const leftovers = swept ? _("The last play of a deal is never a scopa.") : leftoversSentence(view);
  return h(
    "div.last-play",
    h("p", h("strong", `${_("Last play:")} `), playSentence(view, play)),
    fanOf([card, ...taken]),
    h("p", leftovers),
    fanOf(result.leftovers.cards),
  );
}

/** @param {Result} result @param {Api["ResultRow"]} row @param {number} side */
function figure(result, { category, counts, cards }, side) {
  if (category !== "primiera") return deckWords().sheet[category].counted ? `${counts[side]}` : "";
  if (cards[side].length < SUITS) return _("Lacks a suit");
  return h("span", h("small", `${result.primiera[side].join(" + ")} = `), `${counts[side]}`);
}

/** @param {Api["ResultRow"]} row */
function whyNobody({ category, winner, counts }) {
  if (winner !== null) return null;
  const best = Math.max(...counts);
  return best > 0
    ? _("Level at {count}, so nobody scores.", { count: best })
    : deckWords().sheet[category].unclaimed;
}

/** @param {string[]} cards @param {Child} count @param {number} points */
function cell(cards, count, points) {
  const label = ngettext("{n} point", "{n} points", points);
  const badge = points > 0 && h("span.point", { role: "img", "aria-label": label }, `+${points}`);
  return h("td", { class: points > 0 && "scores" }, h("div", fanOf(cards), h("b", count), badge));
}

/** @param {string} category @param {HTMLElement[]} cells @param {string | null} note */
function category(category, cells, note) {
  const heading = h("th", { scope: "row", rowspan: note ? 2 : 1 }, categoryName(category));
  const why = note && h("tr", h("td.why", { colspan: cells.length }, note));
  return h("tbody", { "data-category": category }, h("tr", heading, ...cells), why);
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
      ...sides.map((side) => h("td", h("b", `${points[side]}`))),
    );
  return h(
    "table.count-table",
    { "data-sides": sides.length },
    h("thead", h("tr", h("td"), ...sides.map((side) => h("th", { scope: "col" }, sideTag(view, side))))),
    ...rows,
    category("scope", scopaCells, null),
    h(
      "tfoot",
      total("deal", _("This deal"), result.points),
      !view.known_deal && total("match", _("Match"), view.scores),
    ),
  );
}
