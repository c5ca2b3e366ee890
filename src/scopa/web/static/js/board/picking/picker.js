/** Choosing a move: tapping a card, previewing what it takes, and picking among several captures. */

import { onPress } from "../../lib/dialogs.js";
import { dropSecondTap, dropsSecondTap } from "../../lib/double_tap.js";
import { moveName, splitMove, takenBy } from "../../lib/names.js";
import { settings } from "../../lib/settings.js";
import { cardAt } from "../board.js";
import { announce } from "../narration.js";
import { candidates, describeMoves, isChoosing, movesOf, pickingPrompt } from "./choice.js";
import { mountChoiceList } from "./choice_list.js";

/** @import { Finder } from "../../lib/dom.js" */
/** @import { Board } from "../board.js" */
/** @import { Spread } from "../spread.js" */
/** @import { Picks } from "./choice.js" */

/**
 * @typedef {object} Surface a screen on which moves are chosen
 * @property {Finder} el finds #game, #felt, #hand, #choices, #cancel-choice and #announcer
 * @property {Picks} state
 * @property {Board<Spread>} board
 * @property {() => void} redraw calls the picker's `draw` before the board's, and its `mark` after
 */

/** @param {Surface} surface @param {(move: string) => Promise<void>} send never fails */
export function mountPicking(surface, send) {
  const { el, state, board, redraw } = surface;
  const [hand] = board.hands;
  const choices = el("choices");
  const drawChoices = mountChoiceList(surface, play);

  /** @param {string | null} card */
  function lift(card) {
    const focusWasInChoice = [choices, el("felt")].some((part) => part.contains(document.activeElement));
    const returning = hand.cards.get(state.lifted ?? "");
    Object.assign(state, { lifted: card, asked: null, picked: [] });
    redraw();
    if (focusWasInChoice && !card) returning?.focus();
  }

  /** @param {string} move */
  async function play(move) {
    if (state.sending) return;
    const { card } = splitMove(move);
    hand.cards.get(card)?.focus({ preventScroll: true });
    Object.assign(state, { lifted: card, sending: true });
    dropSecondTap(mark);
    redraw();
    await send(move);
    state.sending = false;
    if (state.lifted === card) lift(null);
    else redraw();
  }

  /** @param {string | null} card @param {boolean} inHand */
  function tap(card, inHand) {
    if (state.busy) {
      board.table.pace.hurried = true;
      dropSecondTap(mark);
      if (card && inHand) lift(card);
    } else if (card) (inHand ? tapHand : tapTable)(card);
    else if (!inHand) lift(null);
  }

  /** @param {string} card */
  function tapHand(card) {
    const moves = movesOf(state, card);
    const again = card === state.lifted;
    if (!moves.length || state.sending) lift(again && !state.sending ? null : card);
    else if (moves.length > 1) {
      dropSecondTap(mark);
      lift(again ? null : card);
      if (again) return;
      announce(surface, pickingPrompt(state) ?? undefined);
      (choices.querySelector("button") ?? board.cards.get(takenBy(moves[0])[0]))?.focus();
    } else if (settings.confirm && !again) {
      lift(card);
      announce(surface, `${moveName(moves[0])}. ${pickingPrompt(state)}`);
    } else play(moves[0]);
  }

  /** @param {string} card */
  function tapTable(card) {
    const { picked } = state;
    if (!isChoosing(state)) state.asked = state.asked === card ? null : card;
    else if (picked.includes(card)) state.picked = picked.filter((other) => other !== card);
    else if (candidates(state).flatMap(takenBy).includes(card)) {
      picked.push(card);
      const [move, ...others] = candidates(state);
      const isWhole = !others.length && takenBy(move).length === picked.length;
      if (isWhole && !settings.confirm) return play(move);
    }
    redraw();
  }

  /** @param {string[]} held the cards in hand */
  function draw(held) {
    if (state.lifted && !held.includes(state.lifted)) Object.assign(state, { lifted: null, picked: [] });
    if (state.busy) Object.assign(state, { asked: null, picked: [] });
    drawChoices();
  }

  function mark() {
    const { lifted, previewed, asked, picked, sending } = state;
    const choosing = isChoosing(state);
    const takeable = (choosing ? candidates(state) : movesOf(state, lifted ?? previewed)).flatMap(takenBy);
    const others = [...board.cards.keys()].filter((card) => card !== lifted && !takeable.includes(card));
    board.mark("lifted", [lifted]);
    board.mark("dimmed", choosing ? others : []);
    board.mark("takeable", choosing ? [asked] : [asked, ...takeable]);
    for (const [card, element] of hand.cards) {
      element.setAttribute("aria-disabled", `${sending || dropsSecondTap() || !state.offered.length}`);
      element.setAttribute("aria-description", describeMoves(movesOf(state, card)));
    }
    for (const [card, element] of board.table.cards) {
      element.tabIndex = choosing && takeable.includes(card) ? 0 : -1;
      if (choosing) element.setAttribute("aria-pressed", `${picked.includes(card)}`);
      else element.removeAttribute("aria-pressed");
    }
  }

  /** @param {EventTarget | null} target */
  function preview(target) {
    state.previewed = cardAt(target);
    mark();
  }

  onPress(el("cancel-choice"), () => {
    hand.cards.get(state.lifted ?? "")?.focus();
    lift(null);
  });
  hand.element.addEventListener(
    "pointerover",
    (over) => over.pointerType === "mouse" && preview(over.target),
  );
  hand.element.addEventListener("focusin", () => preview(hand.element.querySelector(":focus-visible")));
  for (const type of ["pointerleave", "focusout"]) hand.element.addEventListener(type, () => preview(null));
  return { draw, mark, tap, lift, play };
}
