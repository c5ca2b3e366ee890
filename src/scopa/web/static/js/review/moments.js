/** The plays worth a look, over one deal or several. A tap on one shows it on the board. */

import { moveChips } from "../board/cards.js";
import { h, hops, icon } from "../lib/dom.js";
import { _, dotted, listed, ngettext } from "../lib/words.js";
import { badge } from "./comments.js";
import { playerName, sideOf } from "./wording.js";

/** @typedef {{review: Review, step: number, text: string}} Moment */
/** @typedef {(review: Review, step: number) => unknown} Show */

const MOST_MISTAKES = 5;
const MOST_FINDS = 2;

/** @param {Moment} moment @param {boolean} ofMatch @param {Show} show */
function row({ review, step, text }, ofMatch, show) {
  const play = review.plays[step];
  const numbers = { deal: review.deal, play: step + 1 };
  const place = ofMatch ? _("Deal {deal}", numbers) : _("Play {play}", numbers);
  return h(
    "li",
    h(
      "button.moment.paper",
      { type: "button", "data-step": step, onclick: () => show(review, step) },
      h("span.place", dotted([place, playerName(review, play.seat)])),
      badge(play),
      h("span.told", moveChips(play.move), " ", text),
      icon("forward"),
    ),
  );
}

/** The largest of all, and the largest by another side if there is one. @param {Review[]} reviews @param {Show} show */
export function turningPoints(reviews, show) {
  const all = reviews.flatMap((review) =>
    review.turning_points.map(({ play: step, size, text }) => {
      const { seat, title } = review.plays[step];
      const told = title ? `${_("Lesson: {title}.", { title })} ${text}` : text;
      return { review, step, size, text: told, side: sideOf(review, seat) };
    }),
  );
  const [first, ...rest] = all.toSorted((a, b) => b.size - a.size);
  const second = rest.find(({ side }) => side !== first.side) ?? rest[0];
  return all
    .filter((each) => each === first || each === second)
    .map((each) => row(each, reviews.length > 1, show));
}

/** @param {Review[]} reviews @param {number} seat */
const gradedPlays = (reviews, seat) =>
  reviews
    .flatMap((review) => review.plays.map((play, step) => ({ review, step, play })))
    .filter(({ play }) => play.seat === seat && play.grade);

/** "1 blunder, 2 slips and 1 good find" @param {Review[]} reviews @param {number} seat */
export function tally(reviews, seat) {
  const [blunders, slips, finds] = ["blunder", "slip", "good_find"].map(
    (grade) => gradedPlays(reviews, seat).filter(({ play }) => play.grade === grade).length,
  );
  return listed(
    [
      blunders > 0 && ngettext("{n} blunder", "{n} blunders", blunders),
      slips > 0 && ngettext("{n} slip", "{n} slips", slips),
      finds > 0 && ngettext("{n} good find", "{n} good finds", finds),
    ].filter((part) => part !== false),
  );
}

/** A seat's worst mistakes, and then its good finds. @param {Review[]} reviews @param {number} seat @param {Show} show */
export function lessons(reviews, seat, show) {
  const graded = gradedPlays(reviews, seat).sort((a, b) => b.play.loss - a.play.loss);
  const mistakes = graded.filter(({ play }) => play.verdict === "mistake").slice(0, MOST_MISTAKES);
  const finds = graded.filter(({ play }) => play.grade === "good_find").slice(0, MOST_FINDS);
  return [
    !mistakes.length &&
      h("li.flawless", hops("pleased"), _("No mistakes: no move clearly threw points away.")),
    ...[...mistakes, ...finds].map(({ review, step, play }) =>
      row({ review, step, text: play.title ?? play.reasons[0] }, reviews.length > 1, show),
    ),
  ];
}
