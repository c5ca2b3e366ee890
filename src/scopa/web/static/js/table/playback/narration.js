/** What happens at the table, in sentences. */

import { tellPlay } from "../../board/narration.js";
import { playerName, readerOf, sideName, sideOf, sidesInOrder } from "../../lib/names.js";
import { _, listed } from "../../lib/words.js";

/** @param {View} view @param {Play} play */
export const playSentence = (view, play) => tellPlay(playerName(view, play), play);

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
