/** Choosing a move: tapping a card, previewing what it takes, and picking among several captures. */
import { isError } from "../api.js";
import { cardImage, fan } from "../cards.js";
import { notify } from "../dialogs.js";
import { byId, h, refill } from "../dom.js";
import { _, ngettext } from "../i18n.js";
import { cardName, moveName, splitMove, theCards } from "../names.js";
import { settings } from "../settings.js";
import { expectBounce, mayBounce } from "./bounce.js";
import { probe } from "./connection.js";
import { felt, tableCards } from "./felt.js";
import { focusHand, hand, handCards } from "./hand.js";
import { announce } from "./narration.js";
import { hurry } from "./pace.js";
import { act } from "./session.js";
import { offeredMoves, onStage, redraw, stage } from "./stage.js";

const MOST_CHOICES_LISTED = 6;
const choices = byId("choices");

/** @type {string | null} */
let lifted = null;
/** Under the mouse, or focused by keyboard. @type {string | null} */
let previewed = null;
/** A table card tapped only to learn its name. @type {string | null} */
let asked = null;
/** Table cards tapped to narrow a choice. @type {string[]} */
let picked = [];
let sending = false;

/** @param {string | null} card */
const movesOf = (card) => offeredMoves().filter((move) => splitMove(move).card === card);
const isChoosing = () => !sending && movesOf(lifted).length > 1;
const candidates = () =>
  movesOf(lifted).filter((move) => picked.every((card) => splitMove(move).taken.includes(card)));

/** The captures on show, in the order of their number keys. */
export const listedChoices = () =>
  isChoosing() && candidates().length <= MOST_CHOICES_LISTED ? candidates() : [];

/** @param {string | null} card */
export function lift(card) {
  const focusWasInChoice = choices.contains(document.activeElement) || felt.contains(document.activeElement);
  const returning = handCards.get(lifted ?? "");
  [lifted, asked, picked] = [card, null, []];
  redraw();
  if (focusWasInChoice && !card) returning?.focus();
}

/** @param {string} move */
export async function play(move) {
  if (!stage || sending) return;
  const { card } = splitMove(move);
  handCards.get(card)?.focus({ preventScroll: true });
  [lifted, sending] = [card, true];
  expectBounce(draw);
  redraw();
  try {
    await act("/moves", { version: stage.view.version, move });
  } catch (error) {
    const overtaken = isError(error, "stale_version", "not_your_turn");
    notify(
      overtaken
        ? _("The table has just changed. Look again, then play.")
        : /** @type {Error} */ (error).message,
    );
    probe();
  }
  sending = false;
  if (lifted === card) lift(null);
  else redraw();
}

function skipAnimation() {
  hurry();
  expectBounce(draw);
}

/** @param {string} card */
export function tapHand(card) {
  const moves = movesOf(card);
  if (!moves.length || sending) {
    if (stage?.busy) skipAnimation();
    lift(card === lifted && !stage?.busy && !sending ? null : card);
  } else if (moves.length > 1) {
    expectBounce(draw);
    lift(card === lifted ? null : card);
    if (!lifted) return;
    announce(pickingPrompt() ?? "");
    (choices.querySelector("button") ?? tableCards.get(splitMove(moves[0]).taken[0]))?.focus();
  } else if (settings.confirm && card !== lifted) {
    lift(card);
    announce(`${moveName(moves[0])}. ${pickingPrompt()}`);
  } else play(moves[0]);
}

/** @param {string} card */
function tapTable(card) {
  if (stage?.busy) return skipAnimation();
  const takes = (/** @type {string} */ move) => splitMove(move).taken.includes(card);
  if (!isChoosing()) asked = asked === card ? null : card;
  else if (picked.includes(card)) picked = picked.filter((other) => other !== card);
  else if (candidates().some(takes)) {
    picked = [...picked, card];
    const whole = candidates().find((move) => splitMove(move).taken.length === picked.length);
    if (whole && !settings.confirm) return play(whole);
  }
  redraw();
}

/** What to do next while a card is lifted or asked about, if anything. */
export function pickingPrompt() {
  if (isChoosing()) {
    const ways = candidates().length;
    if (ways > MOST_CHOICES_LISTED) return _("{ways} ways: tap the cards to take.", { ways });
    return _("Choose what to take.");
  }
  if (asked)
    return _("That is {card}, worth {value}.", {
      card: theCards([asked]),
      value: Number.parseInt(asked, 10),
    });
  return !sending && movesOf(lifted).length ? _("Tap the card again to play it.") : null;
}

/** @param {string} move */
function choiceButton(move) {
  const onclick = () => play(move);
  const attributes = { type: "button", "data-move": move, "aria-label": moveName(move), onclick };
  return h("button", attributes, fan(splitMove(move).taken.map(cardImage)));
}

/** @param {string[]} moves of one card */
function describe(moves) {
  if (moves.length > 1) return ngettext("{n} way to capture", "{n} ways to capture", moves.length);
  return moves.length ? moveName(moves[0]) : "";
}

function draw() {
  if (lifted && !handCards.has(lifted)) [lifted, picked] = [null, []];
  if (stage?.busy) [asked, picked] = [null, []];
  const choosing = isChoosing();
  const shown = choosing ? candidates() : movesOf(lifted ?? previewed);
  const takeable = new Set(shown.flatMap((move) => splitMove(move).taken));
  for (const [card, element] of handCards) {
    element.classList.toggle("lifted", card === lifted);
    element.classList.toggle("dimmed", choosing && card !== lifted);
    element.setAttribute("aria-disabled", `${sending || mayBounce() || !offeredMoves().length}`);
    element.setAttribute("aria-description", describe(movesOf(card)));
  }
  for (const [card, element] of tableCards) {
    element.classList.toggle("takeable", (!choosing && takeable.has(card)) || card === asked);
    element.classList.toggle("dimmed", choosing && !takeable.has(card));
    element.setAttribute("aria-label", cardName(card));
    element.tabIndex = choosing && takeable.has(card) ? 0 : -1;
    if (choosing) element.setAttribute("aria-pressed", `${picked.includes(card)}`);
    else element.removeAttribute("aria-pressed");
  }
  const hadFocus = choices.contains(document.activeElement);
  choices.hidden = !listedChoices().length;
  choices.dataset.count = `${listedChoices().length}`;
  refill(choices, ...listedChoices().map(choiceButton));
  byId("cancel-choice").hidden = !choosing;
  if (hadFocus && !choices.contains(document.activeElement)) focusHand();
}

/** @param {EventTarget | null} target */
const cardAt = (target) =>
  (target instanceof Element && target.closest("[data-card]")?.getAttribute("data-card")) || null;

/** @param {string | null} card */
function preview(card) {
  previewed = card;
  draw();
}

onStage(draw);
hand.addEventListener("click", ({ target }) => {
  const card = cardAt(target);
  if (card) tapHand(card);
  else if (stage?.busy) skipAnimation();
});
felt.addEventListener("click", ({ target }) => {
  const card = cardAt(target);
  if (card) tapTable(card);
  else if (stage?.busy) skipAnimation();
  else lift(null);
});
byId("cancel-choice").addEventListener("click", () => {
  handCards.get(lifted ?? "")?.focus();
  lift(null);
});
hand.addEventListener(
  "pointerover",
  (event) => event.pointerType === "mouse" && preview(cardAt(event.target)),
);
hand.addEventListener("pointerleave", () => preview(null));
hand.addEventListener("focusin", () => preview(cardAt(hand.querySelector(":focus-visible"))));
hand.addEventListener("focusout", () => preview(null));
