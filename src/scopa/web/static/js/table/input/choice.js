/** What the cards that the player has tapped so far leave open. */

import { cardValue, moveName, splitMove, takenBy, theCards } from "../../lib/names.js";
import { _, ngettext } from "../../lib/words.js";
import { offeredMoves } from "../state.js";

/** @import { State } from "../state.js" */

const MOST_LISTED = 6;

/** @param {State} state @param {string | null} card */
export const movesOf = (state, card = state.lifted) =>
  offeredMoves(state).filter((move) => splitMove(move).card === card);

/** @param {State} state */
export const isChoosing = (state) => !state.sending && movesOf(state).length > 1;

/** @param {State} state */
export const candidates = (state, picked = state.picked) =>
  movesOf(state).filter((move) => picked.every((card) => takenBy(move).includes(card)));

/** The captures on show, in the order of their number keys. @param {State} state */
export const listedChoices = (state) =>
  isChoosing(state) && candidates(state).length <= MOST_LISTED ? candidates(state) : [];

/** The captures as first listed. Each keeps its place while the list narrows. @param {State} state */
export function choicePlaces(state) {
  for (let count = 0; isChoosing(state) && count <= state.picked.length; count += 1) {
    const moves = candidates(state, state.picked.slice(0, count));
    if (moves.length <= MOST_LISTED) return moves;
  }
  return [];
}

/** What to do next while a card is lifted or asked about, if anything. @param {State} state */
export function pickingPrompt(state) {
  const [{ asked }, ways] = [state, candidates(state).length];
  if (isChoosing(state)) {
    return ways > MOST_LISTED
      ? _("{ways} ways: tap the cards to take.", { ways })
      : _("Choose what to take.");
  }
  if (asked)
    return _("That is {card}, worth {value}.", {
      card: theCards([asked]),
      value: cardValue(asked),
    });
  return !state.sending && movesOf(state).length ? _("Tap the card again to play it.") : null;
}

/** @param {string[]} moves of one card */
export function describeMoves(moves) {
  if (moves.length > 1) return ngettext("{n} way to capture", "{n} ways to capture", moves.length);
  return moves.length ? moveName(moves[0]) : "";
}
