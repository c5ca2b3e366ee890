/** The table as it looked after any number of this deal's plays, worked out from one view. */

import { byValue } from "../../board/cards.js";
import { isDealtIn, sideOf, splitMove } from "../../lib/names.js";

/**
 * @typedef {object} Frame
 * @property {Play[]} plays
 * @property {string[]} table
 * @property {string[]} hand
 * @property {number[]} held how many cards each seat holds
 * @property {number} stock
 * @property {string[][]} piles
 * @property {string[][]} scope the cards that made each side's scope
 * @property {Declaration[]} declared
 * @property {string[][]} faceUp what each seat still holds of a hand that it declared
 * @property {boolean} [opens] the dealer is about to take the opening cards
 * @property {number | null} turn
 * @property {boolean} freshHands
 * @property {boolean} cleared the deal is over and the leftovers are gone
 */

/** @typedef {Api["DeclaredView"]} Declaration */

const DECK_SIZE = 40;

/** @param {View} view */
export const dealersSide = (view) => sideOf(view, view.dealer ?? 0);

/** The hand that the seat to play has just declared, if it has. @param {Frame} frame */
export const justDeclared = ({ declared, plays }) => declared.find(({ play }) => play === plays.length);

/** @param {View} view @param {number} count @returns {Frame} */
export function frameAt(view, count) {
  const { players, hand: handSize = 3 } = view.rules;
  const plays = view.plays.slice(0, count);
  let table = view.opening_scope ? [] : view.opening;
  const piles = view.scores.map(() => /** @type {string[]} */ ([]));
  const scope = view.scores.map(() => /** @type {string[]} */ ([]));
  if (view.opening_scope) {
    piles[dealersSide(view)].push(...view.opening);
    scope[dealersSide(view)].push(...view.opening.slice(0, view.opening_scope));
  }
  const declared = view.declared.filter(({ play }) => play <= count);
  const played = plays.map(({ move }) => splitMove(move).card);
  for (const { seat, move, scopa } of plays) {
    const { card, taken } = splitMove(move);
    table = taken.length ? table.filter((other) => !taken.includes(other)) : [...table, card];
    if (taken.length) piles[sideOf(view, seat)].push(card, ...taken);
    if (scopa) scope[sideOf(view, seat)].push(card);
  }

  // A hand at that moment is what its seat played in the rest of the round, and what it still holds of it.
  const roundEnd = (Math.floor(count / (players * handSize)) + 1) * players * handSize;
  const stillHeld = view.plays.length < roundEnd;
  const later = (/** @type {number | null} */ seat) =>
    view.plays
      .slice(count, roundEnd)
      .flatMap((play) => (play.seat === seat ? splitMove(play.move).card : []));
  const hasHand = view.seat !== null && isDealtIn(view, view.seat);
  return {
    plays,
    table,
    hand: hasHand ? [...later(view.seat), ...(stillHeld ? view.hand : [])].sort(byValue) : [],
    held: view.seats.map(({ cards }, seat) => later(seat).length + (stillHeld ? cards : 0)),
    stock: Math.max(0, DECK_SIZE - view.opening.length - roundEnd),
    piles,
    scope,
    declared,
    faceUp: view.seats.map((_sitter, seat) =>
      declared
        .flatMap((each) => (each.seat === seat ? each.cards : []))
        .filter((card) => !played.includes(card))
        .sort(byValue),
    ),
    turn: view.plays[count]?.seat ?? view.turn,
    freshHands: count % (players * handSize) === 0 && count + view.opening.length < DECK_SIZE,
    cleared: false,
  };
}

/** The cards as dealt, before the dealer takes any and before any hand is shown. @param {View} view @returns {Frame} */
export const dealtFrame = (view) => ({
  ...frameAt({ ...view, opening_scope: 0, declared: [] }, 0),
  opens: view.opening_scope > 0,
});

/** @param {View} view of a deal that is over @returns {Frame} */
export function clearedFrame(view) {
  const frame = frameAt(view, view.plays.length);
  const piles = frame.piles.map((pile, side) =>
    side === view.result?.leftovers.side ? [...pile, ...frame.table] : pile,
  );
  return { ...frame, table: [], piles, cleared: true };
}
