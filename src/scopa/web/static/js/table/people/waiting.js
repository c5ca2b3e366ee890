/** Whoever the table is waiting for: the turn clock, the nudge, and the call to someone in another tab. */

import { announce } from "../../board/narration.js";
import { callFor, markTab } from "../../lib/calling.js";
import { guarded } from "../../lib/dialogs.js";
import { button, refill } from "../../lib/dom.js";
import { hasOtherPeople } from "../../lib/names.js";
import { sound } from "../../lib/sound.js";
import { _ } from "../../lib/words.js";

/** @import { Table } from "../table.js" */

const NUDGE_AFTER_SECONDS = 25;
const LAST_SECONDS = 5;

/** Whether someone is there, and has nothing to do but wait. @param {View} view */
const someoneWaits = (view) =>
  view.seats.some(({ present, level }, seat) => present && !level && !view.awaited.seats.includes(seat));

/** @param {Table} table */
export function mountWaiting(table) {
  const { el, state, transport } = table;
  let [call, wasOverdue] = ["", false];

  /** In seconds. @param {View} view */
  const waited = (view) => Math.max(0, (transport.now() ?? 0) - view.awaited.since);

  /** @param {View} view */
  const isOverdue = (view) =>
    view.phase !== "waiting" &&
    view.awaited.seats.length > 0 &&
    someoneWaits(view) &&
    waited(view) >= NUDGE_AFTER_SECONDS;

  /** @param {View} view */
  const holdsUp = (view) => isOverdue(view) && view.awaited.seats.includes(view.seat ?? -1);

  /** @param {View} view */
  function nudge(view) {
    const canHear = view.awaited.seats.some((seat) => view.seats[seat].present);
    if (view.seat === null || !isOverdue(view) || holdsUp(view) || !canHear) return null;
    const say = guarded(() => transport.say("your_turn"));
    return button(_("Nudge"), say, { class: "link", "data-action": "nudge" });
  }

  /** @param {View} view */
  function drawClock(view) {
    const isRunning = view.clock && view.awaited.seats.includes(view.turn ?? -1) && someoneWaits(view);
    const seconds = Math.max(0, Math.ceil((view.clock ?? 0) - waited(view)));
    el("clock").hidden = !isRunning || transport.now() === null;
    el("clock").classList.toggle("ending", seconds <= LAST_SECONDS);
    refill(el("clock"), _("{seconds} s", { seconds }));
  }

  function tick() {
    const view = state.latest;
    if (!view) return;
    drawClock(view);
    if (isOverdue(view) === wasOverdue) return;
    wasOverdue = !wasOverdue;
    if (holdsUp(view)) {
      announce(table, _("The table is waiting for you"));
      sound("turn");
    }
    table.redraw();
  }
  setInterval(tick, 250);

  return {
    nudge,
    /** @param {View} view */
    prompt: (view) => holdsUp(view) && `${_("The table is waiting for you")}.`,
    /** Not as it is shown, since a hidden tab may show nothing until it is looked at. @param {View} view */
    receive(view) {
      const before = call;
      call = hasOtherPeople(view) ? callFor(view) : "";
      if (call === before) return;
      markTab(call, "Scopa");
      if (call && document.hidden) sound("turn");
    },
    draw() {
      if (!state.latest) return;
      drawClock(state.latest);
      refill(el("nudge"), nudge(state.latest));
    },
  };
}
