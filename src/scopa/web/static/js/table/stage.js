/** Shows the plays one by one, however fast they arrive. `stage` is what the player sees now. */
import { drawTable } from "./felt.js";
import { clearedFrame, frameAt } from "./frames.js";
import { drawHand } from "./hand.js";
import { drawHud } from "./hud.js";
import { showDealing, showLeftovers, showPlay } from "./motion.js";
import { announce, handSentence, leftoversSentence, playSentence, tableSentence } from "./narration.js";
import { hurry, relax, wait } from "./pace.js";
import { drawSeats } from "./portraits.js";

/** @import { View } from "../types.js" */
/** @import { Frame } from "./frames.js" */

/** @typedef {{view: View, frame: Frame, busy: boolean}} Stage */

/** @type {Stage | null} */
export let stage = null;

/** The view of a later deal, which waits until this one's sheet has been read. @type {View | null} */
let upcoming = null;
let reading = false;

/** @type {((stage: Stage) => void)[]} */
const listeners = [];

/** @param {(stage: Stage) => void} listener */
export const onStage = (listener) => listeners.push(listener);

export function redraw() {
  if (!stage) return;
  const { view, frame } = stage;
  drawHud(view, frame);
  drawSeats(view, frame);
  drawHand(frame.hand);
  for (const listener of listeners) listener(stage);
  drawTable(frame.table);
}

/** While the score sheet is open, the next deal waits for this reader. @param {boolean} open */
export function setReading(open) {
  reading = open;
  perform();
}

/** @param {View} view */
export function present(view) {
  if (stage && view.deal === stage.view.deal && view.seat === stage.view.seat) {
    stage.view = view;
    // After a long absence there is no point in sitting through every play.
    if (view.plays.length - stage.frame.plays.length > 2 * view.rules.players) hurry();
    if (!stage.busy && view.plays.length === stage.frame.plays.length) refresh(stage);
  } else upcoming = view;
  perform();
}

/** @param {Stage} shown */
function refresh(shown) {
  if (!shown.frame.cleared) shown.frame = frameAt(shown.view, shown.frame.plays.length);
  redraw();
}

/** A deal is shown from its start if this seat has not played in it yet. @param {View} view */
async function open(view) {
  const fresh = view.plays.length < view.rules.players && !view.plays.some(({ seat }) => seat === view.seat);
  const start = fresh ? 0 : view.plays.length;
  const frame = view.result ? clearedFrame(view) : frameAt(view, start);
  stage = { view, frame, busy: true };
  drawTable([]);
  redraw();
  // Laying the earlier tables in turn puts each card back where it was before a reload.
  drawTable([]);
  for (let count = 0; count < start; count += 1) drawTable(frameAt(view, count).table);
  drawTable(frame.table);
  if (frame.cleared) return;
  announce(`${tableSentence(frame.table)} ${view.seat === null ? "" : handSentence(frame.hand)}`);
  if (!fresh) return;
  showDealing(true);
  await wait(frame.turn === view.seat ? 600 : 1000);
}

/** @param {Stage} shown */
async function playNext(shown) {
  const { view, frame } = shown;
  const play = view.plays[frame.plays.length];
  const next = frameAt(view, frame.plays.length + 1);
  const released = {
    hand: frame.hand.filter((card) => next.hand.includes(card)),
    held: frame.held.with(play.seat, frame.held[play.seat] - 1),
  };
  const show = (/** @type {Frame} */ drawn) => {
    shown.frame = drawn;
    redraw();
  };
  announce(playSentence(view, play));
  await showPlay(
    view,
    play,
    () => show({ ...frame, ...released }),
    () => show({ ...next, ...released, stock: frame.stock }),
  );
  show(next);
  if (!next.freshHands) return;
  showDealing(false);
  if (view.seat !== null) announce(handSentence(next.hand));
}

/** @param {Stage} shown */
async function clearTable(shown) {
  redraw();
  announce(leftoversSentence(shown.view));
  await showLeftovers(shown.view);
  shown.frame = clearedFrame(shown.view);
  redraw();
  await wait(450);
}

/** @returns {(() => Promise<void>) | undefined} */
function nextStep() {
  const [shown, view] = [stage, upcoming];
  if (shown && shown.frame.plays.length < shown.view.plays.length) return () => playNext(shown);
  if (shown?.view.result && !shown.frame.cleared) return () => clearTable(shown);
  if (!view || reading) return undefined;
  upcoming = null;
  return () => open(view);
}

let performing = false;

async function perform() {
  if (performing) return;
  performing = true;
  try {
    for (let step = nextStep(); step; step = nextStep()) {
      if (stage) stage.busy = true;
      await step();
      // A cleared table is the cue for the score sheet, which must open before a later deal starts.
      if (stage?.frame.cleared) rest(stage);
    }
  } finally {
    performing = false;
    relax();
  }
  if (stage?.busy) rest(stage);
}

/** @param {Stage} shown */
function rest(shown) {
  shown.busy = false;
  refresh(shown);
}

/** The moves on offer: none until the player has seen the table as it really is. */
export function offeredMoves() {
  const seen = stage && !stage.busy && !upcoming && stage.frame.plays.length === stage.view.plays.length;
  return stage && seen ? stage.view.legal : [];
}
