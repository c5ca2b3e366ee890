/** What happens at the table, in sentences. */

import { tellPlay } from "../../board/narration.js";
import {
  cardValue,
  playerName,
  readerOf,
  seatName,
  sideName,
  sideOf,
  sidesInOrder,
  theCards,
} from "../../lib/names.js";
import { _, listed } from "../../lib/words.js";

/** @import { Declaration } from "./frames.js" */

/** @param {View} view @param {Play} play */
export const playSentence = (view, play) => tellPlay(playerName(view, play), play, view.rules);

/** Null for the player's own. @param {View} view @param {number | null} seat */
const ownerName = (view, seat) => playerName(view, { seat: seat ?? 0, move: "", scopa: false });

/** @param {View} view of a deal whose opening cards the dealer took */
export function openingSentence(view) {
  const name = ownerName(view, view.dealer);
  const total = view.opening.reduce((sum, card) => sum + cardValue(card), 0);
  return name
    ? _("The opening cards make {total}: {name} dealt, and takes them.", { name, total })
    : _("The opening cards make {total}: you dealt, and take them.", { total });
}

/** Who declares, and why it scores. @param {View} view @param {Declaration} declaration */
export function declarationSentence(view, { seat, cards, values, points }) {
  const name = ownerName(view, seat);
  const why =
    new Set(values).size === 1
      ? _("three of a kind")
      : _("{sum} is under 10", { sum: values.toSorted((a, b) => a - b).join("\u00a0+\u00a0") });
  const told = name
    ? _("{name} declares {points} points: {why}.", { name, points, why })
    : _("You declare {points} points: {why}.", { points, why });
  const value = values.find((each, index) => each !== cardValue(cards[index]));
  return value ? `${told} ${_("The matta counts as {value}.", { value })}` : told;
}

/** @param {View} view @param {number} seat @param {string[]} cards */
export const faceUpSentence = (view, seat, cards) =>
  _("{name} has face up: {cards}.", { name: seatName(view, seat), cards: theCards(cards) });

/** @param {View} view of a deal that is over */
export function leftoversSentence(view) {
  const { side = null, cards = [] } = view.result?.leftovers ?? {};
  if (!cards.length) return _("No cards were left on the table.");
  if (side === null) return _("Nobody captured, so the cards left go to nobody.");
  const last = view.plays.findLast(({ move }) => move.includes(":"));
  const name = last && playerName(view, last);
  return name
    ? _("{name} captured last, and gets the cards left.", { name })
    : _("You captured last, so you get the cards left.");
}

/** @param {View} view @param {number[]} scores */
export function scoreSentence(view, scores) {
  const sides = sidesInOrder(view).map((side) => `${sideName(view, side)} ${scores[side]}`);
  if (view.rules.target === 1) return `${_("Quick game")}: ${listed(sides)}.`;
  return _("Points: {scores}, playing to {target}.", { scores: listed(sides), target: view.rules.target });
}

/** Whether anyone at this device has won. @param {View} view */
export const hasWon = (view) =>
  view.seat !== null &&
  view.seats.some(
    ({ kind }, seat) =>
      (view.one_device ? kind === "person" : seat === view.seat) && view.winner === sideOf(view, seat),
  );

/** @param {View} view of a finished match */
export function winnerSentence(view) {
  if (view.winner === null) return _("The match is over");
  if (hasWon(view) && !view.one_device)
    return view.rules.players === 4 ? _("You and your partner win!") : _("You win!");
  const name = sideName(view, view.winner);
  if (view.rules.players < 4) return _("{name} wins", { name });
  return readerOf(view) === null ? _("{names} win", { names: name }) : _("The other pair wins");
}
