/** What the coach says of the play on the board. */

import { moveChips } from "../board/cards.js";
import { address } from "../lib/addresses.js";
import { h } from "../lib/dom.js";
import { categoryName, theCards } from "../lib/names.js";
import { sweepWords } from "../lib/rules.js";
import { _, decimal, listed, pgettext, signed } from "../lib/words.js";
import { gradeName, playerName, sideName } from "./wording.js";

/** @import { Child } from "../lib/dom.js" */

/** A play's grade, with the points that a mistake gave up. @param {Api["GradedPlay"]} play */
export const badge = ({ grade, verdict, loss }) =>
  grade &&
  h("span", { class: `grade ${grade}` }, gradeName(grade), verdict === "mistake" && ` ${signed(-loss)}`);

/** The idea's name leads to its page in the guides. @param {Api["GradedPlay"]} play @param {string} [table] */
function ideaLink({ idea, title }, table) {
  const href = address(`/guides/ideas/${idea}`, { table });
  return idea && h("a.idea", { href }, title);
}

/**
 * A move with what is said of it, so that no sentence can be taken for another move's.
 * @param {string} kind @param {string} term @param {Child[]} move @param {string | null} text
 */
const entry = (kind, term, move, text) =>
  h("div", { class: kind }, h("dt", term), h("dd", ...move), text && h("dd.said", text));

/** @param {Api["GradedPlay"]} play @returns {string | false} nothing where the grade says it */
function verdictOf({ verdict, grade, reasons, loss }) {
  if (grade || verdict === "mistake") return false;
  return {
    forced: _("The only move."),
    best: reasons.length
      ? _("The most points in this deal, on what could be seen.")
      : _("The best move, on what could be seen."),
    close: _("Too close to the best move to call a mistake."),
    for_the_match: _("Right for the match, though it gives up {points} points in this deal.", {
      points: decimal(loss),
    }),
  }[verdict];
}

/** @param {Review} review @returns {Child[]} */
function ending(review) {
  const { table } = review.positions[review.plays.length];
  const taker = review.last_capture;
  const points = review.points[review.deal - 1].map((count, side) =>
    _("{points} for {side}", { points: count, side: sideName(review, side) }),
  );
  return [
    h("h3", _("The deal is over")),
    table.length > 0 &&
      taker !== null &&
      h(
        "p",
        _("The last capture wins {cards} for {side}.", {
          cards: theCards(table),
          side: sideName(review, taker),
        }),
      ),
    h("p", _("Points for this deal: {points}.", { points: listed(points) })),
    review.outright_winner !== null &&
      h(
        "p",
        _("{feat}: that wins the match for {side}.", {
          feat: categoryName("outright"),
          side: sideName(review, review.outright_winner),
        }),
      ),
  ];
}

/** @param {Review} review @param {number} step @param {string} [table] the id of the one reviewed @returns {Child[]} */
export function commentOn(review, step, table) {
  const play = review.plays[step];
  if (!play) return ending(review);
  const why = [verdictOf(play), ...play.reasons].filter(Boolean).join(" ");
  /** @param {string | null} text */
  const played = (text) =>
    entry(
      "played-move",
      pgettext("move", "Played"),
      [moveChips(play.move), play.scopa && h("em", sweepWords(review.record.rules).cry)],
      text,
    );
  const opened = step === 0 && review.positions[0].scope.some(Boolean);
  return [
    opened && h("p.then", _("The opening cards scored, so the dealer has taken them.")),
    h("h3", h("bdi", playerName(review, play.seat)), badge(play)),
    ideaLink(play, table),
    h(
      "dl.moves",
      play.verdict === "mistake" && entry("better-move", _("Better"), [moveChips(play.advised)], play.lesson),
      played(play.obvious ? play.lesson : why),
      play.obvious && entry("obvious-move", _("Tempting"), [moveChips(play.obvious)], why),
    ),
    play.then.length > 0 && h("p.then", play.then.join(" ")),
  ];
}
