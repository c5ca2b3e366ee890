/** What the cards that the player has tapped so far leave open. */

import { cardValue, moveName, splitMove, takenBy, theCards } from "../../lib/names.js";
import { _, ngettext } from "../../lib/words.js";

/** @typedef {ReturnType<typeof newPicks> & {offered: string[], busy: boolean}} Picks `busy` while cards are moving */

const MOST_LISTED = 6;

export const newPicks = () => ({
  byKeyboard: false,
  lifted: /** @type {string | null} */ (null),
  /** Under the mouse, or focused by keyboard. */
  previewed: /** @type {string | null} */ (null),
  /** A table card tapped only to learn its name. */
  asked: /** @type {string | null} */ (null),
  /** Table cards tapped to narrow a choice. */
  picked: /** @type {string[]} */ ([]),
  sending: false,
});

/** @param {Picks} state @param {string | null} card */
export const movesOf = (state, card = state.lifted) =>
  state.offered.filter((move) => splitMove(move).card === card);

/** @param {Picks} state */
export const isChoosing = (state) => !state.sending && movesOf(state).length > 1;

/** @param {Picks} state */
export const candidates = (state, picked = state.picked) =>
  movesOf(state).filter((move) => picked.every((card) => takenBy(move).includes(card)));

/** The captures on show, in the order of their number keys. @param {Picks} state */
export function listedChoices(state) {
  const moves = isChoosing(state) ? candidates(state) : [];
  // One capture can be part of many others, and no further tap would narrow them down to it.
  return moves.length <= MOST_LISTED
    ? moves
    : moves.filter((move) => takenBy(move).length === state.picked.length);
}

/** The captures as first listed. Each keeps its place while the list narrows. @param {Picks} state */
export function choicePlaces(state) {
  for (let count = 0; isChoosing(state) && count <= state.picked.length; count += 1) {
    const moves = candidates(state, state.picked.slice(0, count));
    if (moves.length <= MOST_LISTED) return moves;
  }
  return listedChoices(state);
}

/** What to do next while a card is lifted or asked about, if anything. @param {Picks} state */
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
