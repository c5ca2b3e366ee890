/** The practice tables that a review opens. Each remembers the way back to its place in the review. */

import { sendFromReview } from "../known/send.js";
import { server } from "../transport/server.js";

/** @param {Review} review @param {number} step */
function position({ record, deal }, step) {
  const { dealer, deck, moves } = record.deals[deal - 1];
  return { rules: record.rules, dealer, deck, moves: moves.slice(0, step) };
}

/** By side, before the deal. @param {Review} review */
const scoresBefore = ({ record, points, deal }) =>
  points
    .slice(0, deal - 1)
    .reduce(
      (scores, gained) => scores.map((score, side) => score + gained[side]),
      record.started_at ?? points[0].map(() => 0),
    );

/** At the match's score, which may bear on the best move. @param {Review} review @param {number} step @param {Level} level */
export const tryAgain = (review, step, level) =>
  server.practise(
    { ...position(review, step), scores: scoresBefore(review), seat: review.plays[step].seat, level },
    location.pathname + location.search,
  );

/**
 * Whoever played the deal: the reader, or else the only person, or else the seat that is shown.
 * @param {Review} review @param {number} shown
 */
function ownSeat({ record: { names }, reader }, shown) {
  const people = [...names.keys()].filter((seat) => names[seat] !== "Hops");
  return reader ?? (people.length === 1 ? people[0] : shown);
}

/** @param {Review} review @param {number} shown */
export const otherSide = (review, shown) => (ownSeat(review, shown) + 1) % review.record.names.length;

/** @param {Review} review @param {number} shown @param {Level} level */
export const playOtherSide = (review, shown, level) =>
  server.practise(
    { ...position(review, 0), seat: otherSide(review, shown), level },
    location.pathname + location.search,
  );

/** @param {Review} review @param {number} shown @param {{against?: string | null, coached?: boolean}} played */
export const sendDeal = (review, shown, played) => sendFromReview(review, ownSeat(review, shown), played);
