/** Where someone goes on arriving, or on losing their seat: to the lobby, to a question, or to watch. */

import { notify, onPress } from "../../lib/dialogs.js";
import { button } from "../../lib/dom.js";
import { hasRoom, seatName } from "../../lib/names.js";
import { _ } from "../../lib/words.js";
import { isError } from "../../transport/transport.js";
import { mountLobby } from "./lobby.js";

/** @import { Table } from "../table.js" */
/** @import { EditTerms } from "./terms.js" */

/** Why a private link moves nothing. @param {View} view @param {number | null} seat */
function whyNotMoved(view, seat) {
  if (seat === null) return _("That private link no longer works. It may have been used already.");
  if (seat === view.seat) return _("Your seat is already on this device.");
  return _("That private link is for {name}’s seat. You keep your own.", { name: seatName(view, seat) });
}

/** @param {Table} table @param {EditTerms} editTerms */
export function mountArrival(table, editTerms) {
  const { el, state, transport } = table;
  const drawLobby = mountLobby(table, editTerms);
  let toldOfLoss = false;

  /** @type {string[]} */
  const news = [];

  /** All together, and after the screen has changed, which would hide it. @param {string} text */
  function tell(text) {
    if (news.push(text) === 1) queueMicrotask(() => notify(news.splice(0).join(" ")));
  }

  /** @param {boolean} watching */
  function watch(watching) {
    state.watching = watching;
    history.replaceState({ ...history.state, watching }, "");
  }

  /** @param {boolean} watching */
  function turn(watching) {
    watch(watching);
    table.showLatest();
  }

  function dismissLink() {
    state.privateLink = null;
    transport.answerLink(false);
  }

  /** Whether a private link is waiting for an answer. @param {View} view @param {number | null} seat */
  function asksToMove(view, seat) {
    if (seat === null || view.seat !== null) {
      // The seat may have come here with a request whose reply was lost.
      if (el("moving").hidden) tell(whyNotMoved(view, seat));
      dismissLink();
      return false;
    }
    const name = seatName(view, seat);
    el("moving-title").textContent = _("Move {name}’s seat to this device?", { name });
    el("moving-yes").textContent = _("Yes, I am {name}", { name });
    return true;
  }

  /** @param {View} view */
  function screenFor(view) {
    if (state.privateLink && asksToMove(view, state.privateLink.seat)) return "moving";
    if (view.seat !== null) {
      toldOfLoss = false;
      if (state.watching) watch(false);
    }
    const former = view.seat === null ? transport.formerSeat() : null;
    if (view.phase === "waiting" || (view.seat === null && hasRoom(view) && !state.watching)) {
      drawLobby(view, former);
      return "lobby";
    }
    if (former !== null && !state.watching && !toldOfLoss) {
      toldOfLoss = true;
      watch(true);
      tell(_("Your seat is no longer on this device, so you are watching."));
    }
    if (view.seat !== null || state.watching) return "game";
    el("full-title").textContent =
      view.phase === "finished" ? _("The match is over") : _("This table is full");
    return "full";
  }

  for (const id of ["watch-table", "lobby-watch"]) onPress(el(id), () => turn(true));
  onPress(el("moving-no"), () => {
    dismissLink();
    table.showLatest();
  });
  onPress(el("moving-yes"), () =>
    transport.answerLink(true).catch((error) => {
      if (!isError(error, "bad_token")) throw error;
      el("moving").hidden = true;
      state.privateLink = { seat: null };
      table.showLatest();
    }),
  );

  return {
    screenFor,
    /** @param {View} view */
    sitButton: (view) =>
      view.seat === null &&
      hasRoom(view) &&
      button(_("Take the open seat"), () => turn(false), { "data-action": "sit" }),
  };
}
