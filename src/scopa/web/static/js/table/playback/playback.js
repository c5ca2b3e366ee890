/** Shows the plays one by one, however fast they arrive, by moving `state.shown` on. */

import { flourish, showDealing, showLeftovers, showPlay } from "../../board/motion.js";
import { announce, handSentence, tableSentence } from "../../board/narration.js";
import { sideOf } from "../../lib/names.js";
import { sweepWords } from "../../lib/rules.js";
import { sound } from "../../lib/sound.js";
import { pileId } from "../status/scoreboard.js";
import { seatId } from "../status/seats.js";
import { clearedFrame, dealersSide, dealtFrame, frameAt, justDeclared } from "./frames.js";
import {
  declarationSentence,
  faceUpSentence,
  leftoversSentence,
  openingSentence,
  playSentence,
} from "./narration.js";

/** @import { Frame } from "./frames.js" */
/** @import { Shown } from "../state.js" */
/** @import { Table } from "../table.js" */

/** @param {Table} table @param {View} view */
export function present(table, view) {
  const { shown, upcoming } = table.state;
  const sameDeal = shown && view.deal === shown.view.deal && view.seat === shown.view.seat;
  if (
    sameDeal &&
    (upcoming || shown.view.plays.some(({ move }, index) => move !== view.plays[index]?.move))
  ) {
    // A move was taken back, so whatever is still on its way no longer matters.
    table.state.upcoming = view;
    table.pace.hurried = true;
  } else if (sameDeal) {
    shown.view = view;
    const behind = view.plays.length - shown.frame.plays.length;
    // After a long absence there is no point in sitting through every play.
    if (behind > 2 * view.rules.players) table.pace.hurried = true;
    if (!shown.busy && !behind) rest(table, shown);
  } else table.state.upcoming = view;
  catchUp(table);
}

/** Shows whatever has not been shown yet. @param {Table} table */
export async function catchUp(table) {
  const { state } = table;
  if (state.catchingUp) return;
  state.catchingUp = true;
  try {
    for (let step = nextStep(table); step; step = nextStep(table)) {
      if (state.shown) state.shown.busy = true;
      await step();
      // A cleared table is the cue for the score sheet, which must open before a later deal starts.
      if (state.shown?.frame.cleared) rest(table, state.shown);
    }
  } finally {
    state.catchingUp = table.pace.hurried = false;
  }
  if (state.shown?.busy) rest(table, state.shown);
}

/** @param {Table} table */
function nextStep(table) {
  const { shown, upcoming, reading } = table.state;
  if (shown && shown.frame.plays.length < shown.view.plays.length) return () => playNext(table, shown);
  if (shown?.view.result && !shown.frame.cleared) return () => clearTable(table, shown);
  return upcoming && !reading && (() => openDeal(table, upcoming));
}

/** @param {Table} table @param {Shown} shown */
function rest(table, shown) {
  shown.busy = false;
  if (!shown.frame.cleared) shown.frame = frameAt(shown.view, shown.frame.plays.length);
  table.redraw();
}

/** @param {Table} table @param {boolean} opening */
const deal = ({ board, el, root }, opening) =>
  showDealing(board, el("stock"), root.querySelectorAll(".seat:not([hidden]) .held"), opening);

/** A deal is shown from its start if this seat has not played in it yet. @param {Table} table @param {View} view */
async function openDeal(table, view) {
  const unplayed =
    view.plays.length < view.rules.players && !view.plays.some(({ seat }) => seat === view.seat);
  const fresh = unplayed && view.deal !== table.state.shown?.view.deal;
  const start = fresh ? 0 : view.plays.length;
  const frame = view.result ? clearedFrame(view) : fresh ? dealtFrame(view) : frameAt(view, start);
  const spread = table.board.table;
  const shown = { view, frame, busy: true };
  Object.assign(table.state, { shown, upcoming: null });
  table.redraw();
  // Laying the earlier tables in turn puts each card back where it was before a reload.
  spread.draw([]);
  for (let count = 0; count < start; count += 1) spread.draw(frameAt(view, count).table);
  spread.draw(frame.table);
  if (frame.cleared) return;
  announce(table, `${tableSentence(frame.table)} ${frame.hand.length ? handSentence(frame.hand) : ""}`);
  if (!fresh) return;
  deal(table, true);
  await table.pace.wait(frame.turn === view.seat ? 600 : 1000);
  if (frame.opens) await takeOpening(table, shown);
  await declare(table, shown);
}

/** @param {Table} table @param {Shown} shown */
async function takeOpening(table, shown) {
  const { cry } = sweepWords(shown.view.rules);
  announce(table, `${openingSentence(shown.view)} ${cry}`);
  await table.pace.wait(900);
  await showLeftovers(table.board, shown.view.opening, table.el(pileId(shown.view, dealersSide(shown.view))));
  shown.frame = frameAt({ ...shown.view, declared: [] }, 0);
  table.redraw();
  flourish(table.board.table, shown.view.opening_scope > 1 ? `${cry} ×${shown.view.opening_scope}` : cry);
  await table.pace.wait(700);
}

/** Turns up the hand of the seat to play, if it scores. Its owner may play at once. @param {Table} table @param {Shown} shown */
async function declare(table, shown) {
  const { view } = shown;
  const frame = frameAt(view, shown.frame.plays.length);
  const declaration = justDeclared(frame);
  if (!declaration) return;
  const { seat, cards } = declaration;
  shown.frame = frame;
  table.redraw();
  announce(table, `${declarationSentence(view, declaration)} ${faceUpSentence(view, seat, cards)}`);
  if (!table.pace.hurried) sound("scopa");
  const isOwn = seat === view.seat;
  const badge = table.el(isOwn ? "own-declared" : seatId(view, seat)).querySelector(".declares");
  const swell = [{ transform: "scale(0)" }, { transform: "scale(2.2)", offset: 0.35 }, { transform: "none" }];
  if (badge) table.pace.animate(badge, swell, 800);
  if (!isOwn) await table.pace.wait(1800);
}

/** @param {Table} table @param {Shown} shown */
async function playNext(table, shown) {
  const { view, frame } = shown;
  const play = view.plays[frame.plays.length];
  const next = frameAt(view, frame.plays.length + 1);
  const released = {
    hand: frame.hand.filter((card) => next.hand.includes(card)),
    held: frame.held.with(play.seat, frame.held[play.seat] - 1),
    declared: frame.declared,
    faceUp: frame.faceUp.map((cards, seat) => cards.filter((card) => next.faceUp[seat].includes(card))),
  };
  const show = (/** @type {Frame} */ drawn) => {
    shown.frame = drawn;
    table.redraw();
  };
  announce(table, playSentence(view, play));
  const player = table.el(play.seat === view.seat ? "hand" : seatId(view, play.seat));
  const pile = table.el(pileId(view, sideOf(view, play.seat)));
  await showPlay(
    table.board,
    { ...play, player, pile, cry: sweepWords(view.rules).cry },
    () => show({ ...frame, ...released }),
    () => show({ ...next, ...released, stock: frame.stock }),
  );
  show(next);
  if (next.freshHands) {
    deal(table, false);
    if (next.hand.length) announce(table, handSentence(next.hand));
  }
  await declare(table, shown);
}

/** @param {Table} table @param {Shown} shown */
async function clearTable(table, shown) {
  const { side = null, cards = [] } = shown.view.result?.leftovers ?? {};
  table.redraw();
  announce(table, leftoversSentence(shown.view));
  if (side !== null && cards.length)
    await showLeftovers(table.board, cards, table.el(pileId(shown.view, side)));
  shown.frame = clearedFrame(shown.view);
  table.redraw();
  await table.pace.wait(450);
}
