/** What the coach says of single plays. */

import { byValue, cardImage, fan, moveChips } from "../board/cards.js";
import { button, definition, h, hops } from "../lib/dom.js";
import { theCards } from "../lib/names.js";
import { _, decimal, listed, pgettext, signed } from "../lib/words.js";
import { playerName, sideName } from "./wording.js";

/** @import { Child } from "../lib/dom.js" */

/** @typedef {(review: Review, step: number) => unknown} PlayAction */

const COSTLIEST = 3;

/** @param {Api["GradedPlay"]} play */
const played = ({ move, scopa }) =>
  definition(pgettext("move", "Played"), moveChips(move), scopa && h("em", _("Scopa!")));

/** @param {Api["GradedPlay"]} play */
const better = ({ best, reasons }) => [
  h("dl.moves.better-move", definition(_("Better"), moveChips(best))),
  h("p.why", reasons.join(" ")),
];

/** @param {Api["GradedPlay"]} play */
const cost = ({ loss }) => h("span.cost", _("{points} points", { points: signed(-loss) }));

/** @param {Api["GradedPlay"]} play @returns {Child[]} */
function judgement(play) {
  if (play.verdict === "mistake") return better(play);
  const points = decimal(play.loss);
  const said = {
    forced: _("The only move."),
    best: play.reasons.length
      ? _("The most points in this deal, on what could be seen.")
      : _("The best move, on what could be seen."),
    close: _("Too close to the best move to call a mistake."),
    for_the_match: _("Right for the match, though it gives up {points} points in this deal.", { points }),
  };
  return [h("p.why", [said[play.verdict], ...play.reasons].join(" "))];
}

/** @param {Review} review @returns {Child[]} */
function ending(review) {
  const { table } = review.positions[review.plays.length];
  const taker = review.last_capture;
  const points = review.points[review.deal - 1].map((count, side) => `${sideName(review, side)} ${count}`);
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
  ];
}

/** @param {Review} review @param {number} step @returns {Child[]} */
export function commentOn(review, step) {
  const play = review.plays[step];
  if (!play) return ending(review);
  return [
    h("h3", h("bdi", playerName(review, play.seat)), play.verdict === "mistake" && cost(play)),
    h("dl.moves", played(play)),
    ...judgement(play),
  ];
}

/** @param {string} term @param {string[]} cards */
const shown = (term, cards) =>
  definition(term, cards.length ? fan([...cards].sort(byValue).map(cardImage)) : _("No cards"));

/**
 * The seat's worst mistakes over one deal or several.
 * @param {Review[]} reviews @param {number} seat @param {{show: PlayAction, tryAgain: PlayAction}} actions
 */
export function costliest(reviews, seat, { show, tryAgain }) {
  const worst = reviews
    .flatMap((review) => review.costliest[seat].map((step) => ({ review, step, play: review.plays[step] })))
    .sort((a, b) => b.play.loss - a.play.loss)
    .slice(0, COSTLIEST);
  const cards = worst.map(({ review, step, play }) => {
    const { hands, table } = review.positions[step];
    const place = { deal: review.deal, play: step + 1 };
    const title = reviews.length > 1 ? _("Deal {deal}, play {play}", place) : _("Play {play}", place);
    const id = `mistake-${review.deal}-${step}`;
    return h(
      "li.paper.box.stack.mistake",
      h("h3", { id }, title, cost(play)),
      h("dl.position", shown(_("In hand"), hands[seat]), shown(_("On the table"), table)),
      h("dl.moves", played(play)),
      ...better(play),
      h(
        "div.row",
        button(_("Try it again"), () => tryAgain(review, step), {
          class: "button primary",
          "aria-describedby": id,
        }),
        button(_("Show me"), () => show(review, step), { "aria-describedby": id }),
      ),
    );
  });
  const praise = worst.length
    ? _("No other mistakes.")
    : _("No mistakes: no move clearly threw points away.");
  return [...cards, worst.length < COSTLIEST && h("li.flawless", hops("pleased"), praise)];
}
