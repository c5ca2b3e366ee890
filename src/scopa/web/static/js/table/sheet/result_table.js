/** The result table: where every point of a deal came from. */

import { byValue, cardImage, fan } from "../../board/cards.js";
import { h, styled } from "../../lib/dom.js";
import { categoryName, deckWords, sideOf, sidesInOrder, splitMove } from "../../lib/names.js";
import { sweepWords } from "../../lib/rules.js";
import { _, ngettext, words } from "../../lib/words.js";
import { frameAt } from "../playback/frames.js";
import { leftoversSentence, playSentence } from "../playback/narration.js";
import { sideTag } from "../status/name_tag.js";

/**
 * @typedef {object} Share what one side has in a row
 * @property {string[]} cards
 * @property {number} points
 * @property {string} count
 * @property {string} [working] how the count comes about
 *
 * @typedef {{category: string, shares: Share[], title?: string, why?: string | null}} Row `shares` by side; `why` is said below them
 */

const SUITS = 4;
const MOST_FANNED = 5;

/** @param {string[]} cards */
const fanOf = (cards) => fan(cards.map(cardImage));

/** More than a few go in rows that overlap, so that every card shows its corner. @param {string[]} cards */
const laidOut = (cards) =>
  cards.length > MOST_FANNED ? h("span.heap", ...cards.map(cardImage)) : fanOf(cards);

/** @param {string} a @param {string} b */
const bySuit = (a, b) => "dcsb".indexOf(a.slice(-1)) - "dcsb".indexOf(b.slice(-1)) || byValue(a, b);

/** @param {View} view @param {Result} result */
export function lastPlay(view, result) {
  const play = view.plays[view.plays.length - 1];
  const { card, taken } = splitMove(play.move);
  const swept = taken.length > 0 && !result.leftovers.cards.length && !play.scopa;
  const leftovers = swept ? sweepWords(view.rules).late : leftoversSentence(view);
  return h(
    "div.last-play",
    h("p", h("strong", `${_("Last play:")} `), playSentence(view, play)),
    fanOf([card, ...taken]),
    h("p", leftovers),
    fanOf(result.leftovers.cards),
  );
}

/** @param {Result} result @param {Api["ResultRow"]} row @param {number} side @returns {Share} */
function shareOf(result, { category, counts, cards, points, tie_break: tie }, side) {
  const count = deckWords().sheet[category].counted ? `${counts[side]}` : "";
  const share = { cards: cards[side], points: points[side], count };
  if (tie) return { ...share, cards: [...cards[side], ...tie.cards[side]] };
  if (category !== "primiera") return { ...share, cards: cards[side].toSorted(bySuit) };
  if (cards[side].length < SUITS) return { ...share, count: "", working: _("Lacks a suit") };
  return { ...share, working: result.primiera[side].join(" + ") };
}

/** @param {Api["ResultRow"]} row */
function remarkOn({ category, winner, counts, tie_break: tie }) {
  if (tie) return _("Level, so most {cards} decide.", { cards: words.plurals[tie.value] });
  if (winner !== null) return null;
  const best = Math.max(...counts);
  return best > 0
    ? _("Level at {count}, so nobody scores.", { count: best })
    : deckWords().sheet[category].unclaimed;
}

/** @param {View} view @param {Result} result @returns {Row} */
function declaredRow(view, result) {
  const shares = result.declared.map((points, side) => {
    const hands = view.declared.filter(({ seat }) => sideOf(view, seat) === side);
    const working = hands.length > 1 ? hands.map((hand) => hand.points).join(" + ") : undefined;
    return { cards: hands.flatMap(({ cards }) => cards.toSorted(byValue)), points, count: "", working };
  });
  return {
    category: "declared",
    shares,
    why: view.declared.length ? null : deckWords().sheet.declared.unclaimed,
  };
}

/** @param {View} view @param {Result} result @returns {Row[]} */
function rowsOf(view, result) {
  const [scope, opened] = [frameAt(view, view.plays.length).scope, view.opening_scope];
  return [
    ...result.rows.map((row) => ({
      category: row.category,
      shares: row.counts.map((_count, side) => shareOf(result, row, side)),
      why: remarkOn(row),
    })),
    {
      category: "scope",
      title: sweepWords(view.rules).row,
      shares: result.scope.map((points, side) => ({ cards: scope[side], points, count: `${points}` })),
      why: opened ? _("The dealer’s side has {n} for the opening cards.", { n: opened }) : null,
    },
    ...(result.declared.length ? [declaredRow(view, result)] : []),
  ];
}

/** @param {Share} share */
function cell({ cards, points, count, working }) {
  const label = ngettext("{n} point", "{n} points", points);
  const badge = points > 0 && h("span.point", { role: "img", "aria-label": label }, `+${points}`);
  const figures = h("span.tally", h("b", count), badge);
  return h(
    "td",
    { class: points > 0 && "scores" },
    h("div", laidOut(cards), working && h("small", working), figures),
  );
}

/** @param {Row} row @param {number[]} sides */
function rowGroup({ category, title = category, shares, why }, sides) {
  const cells = sides.map((side) => cell(shares[side]));
  const reason = why && h("td.why", { colspan: sides.length }, why);
  // With no card to show, the reason is the whole row.
  const lines = reason
    ? shares.some(({ cards }) => cards.length)
      ? [cells, [reason]]
      : [[reason]]
    : [cells];
  const heading = h("th", { scope: "row", rowspan: lines.length }, categoryName(title));
  return h(
    "tbody",
    { "data-category": category },
    ...lines.map((line, index) => h("tr", !index && heading, ...line)),
  );
}

/** @param {View} view @param {Result} result */
export function resultTable(view, result) {
  const sides = sidesInOrder(view);
  const rows = rowsOf(view, result).map((row, index) => styled(rowGroup(row, sides), { "--row": index }));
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
    h(
      "tfoot",
      total("deal", _("This deal"), result.points),
      !view.known_deal && total("match", _("Match"), view.scores),
    ),
  );
}
