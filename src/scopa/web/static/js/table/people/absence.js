/** Going on without someone: Hops stands in, or their seat is reopened. And their way back. */

import { callFor } from "../../lib/calling.js";
import { confirmed, guarded } from "../../lib/dialogs.js";
import { button, h, refill } from "../../lib/dom.js";
import { hasStandIn, isDealtIn, seatName } from "../../lib/names.js";
import { _, listed, ngettext } from "../../lib/words.js";
import { showInvitation } from "../sharing.js";
import { waitingSentence } from "../status/prompt.js";

/** @import { Table } from "../table.js" */

/** The other seats that pass a test, those that hold the table up first. @param {View} view @param {(seat: number) => unknown} test */
function others(view, test) {
  if (view.seat === null || view.phase === "finished") return [];
  const seats = new Set([...view.awaited.seats, ...view.seats.keys()]);
  return [...seats].filter((seat) => seat !== view.seat && test(seat));
}

/** @param {View} view */
const missing = (view) => others(view, (seat) => view.seats[seat].replaceable && !view.seats[seat].level);

/** @param {View} view */
const isStoodIn = (view) => view.seat !== null && view.phase !== "finished" && hasStandIn(view, view.seat);

/** @param {View} view @param {number[]} seats */
export function goneSentence(view, seats) {
  if (!seats.length) return "";
  const names = listed(seats.map((seat) => seatName(view, seat)));
  return ngettext("{names} is not at the table.", "{names} are not at the table.", seats.length, { names });
}

/** @param {Table} table */
export function mountAbsence(table) {
  const { el, state, transport } = table;

  /** @param {string} label @param {string} action @param {number} seat @param {() => unknown} run */
  const seatButton = (label, action, seat, run) =>
    button(label, guarded(run), { "data-action": action, "data-seat": seat });

  /** @param {View} view @param {number} seat @param {boolean} named */
  function reopenButton(view, seat, named) {
    const label = _("Reopen {name}’s seat", { name: seatName(view, seat) });
    return seatButton(named ? label : _("Reopen the seat"), "reopen", seat, async () => {
      const name = seatName(state.latest ?? view, seat);
      el("reopen-title").textContent = _("Reopen {name}’s seat?", { name });
      if (!(await confirmed(el("reopen", HTMLDialogElement)))) return;
      await transport.reopen(seat);
      await showInvitation(table);
    });
  }

  /** For one person at a time. @param {View} view */
  function choices(view) {
    const [seat] = missing(view);
    if (seat === undefined) return [];
    const label = _("Let Hops play for {name}", { name: seatName(view, seat) });
    const standIn = seatButton(label, "stand-in", seat, () => transport.seatHops(seat, "medium"));
    return [standIn, reopenButton(view, seat, false)];
  }

  /** Between deals is when a newcomer can join without a wait. @param {View} view */
  function inviteButton(view) {
    const [seat] = others(view, (other) => view.seats[other].kind === "open");
    if (seat === undefined || view.phase !== "scored") return null;
    return seatButton(_("Invite someone"), "invite", seat, () => showInvitation(table));
  }

  /** @param {View} view */
  const backButton = (view) =>
    isStoodIn(view) &&
    button(
      _("I’m back"),
      guarded(() => transport.comeBack().then(() => el("sheet", HTMLDialogElement).close())),
      { class: "button primary", "data-action": "back" },
    );

  /** @param {View} view */
  const stoodInSeats = (view) => others(view, (seat) => hasStandIn(view, seat));

  return {
    backButton,
    /** @param {View} view */
    prompt(view) {
      if (view.seat === null || view.phase === "finished") return "";
      if (!isDealtIn(view, view.seat)) return _("You play from the next deal.");
      return isStoodIn(view) && `${callFor(view)}.`;
    },
    /** @param {View} view */
    notices: (view) => (isStoodIn(view) ? [] : [...choices(view), inviteButton(view)]),
    /** @param {View} view @param {HTMLElement | null} nudge */
    onSheet(view, nudge) {
      const [call, isReady] = [callFor(view), view.seats[view.seat ?? -1]?.ready];
      if (isStoodIn(view) || view.phase !== "scored") return [call && h("p", `${call}.`)];
      const reopenable = stoodInSeats(view).map((seat) => reopenButton(view, seat, true));
      const buttons = [nudge, ...choices(view), ...reopenable, inviteButton(view)];
      const gone = missing(view).filter((seat) => !view.seats[seat].present);
      const news = call ? `${call}.` : goneSentence(view, gone) || (isReady && waitingSentence(view));
      return [news && h("p", news), buttons.some(Boolean) && h("div.row", ...buttons)];
    },
    draw() {
      const view = state.latest;
      if (!view) return;
      const items = [...missing(view), ...stoodInSeats(view)].map((seat) => reopenButton(view, seat, true));
      for (const item of items) item.removeAttribute("class");
      refill(el("menu-seats"), ...items);
    },
  };
}
