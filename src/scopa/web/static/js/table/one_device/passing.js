/**
 * Passing the device round. The transport's views hold no hand, so nothing that draws them can show one.
 * A hand is fetched when its owner lifts the curtain, and forgotten when they play or the page is put away.
 */

import { announce, handSentence, tableSentence } from "../../board/narration.js";
import { focusHand } from "../../board/picking/keys.js";
import { mountCurtain } from "./curtain.js";

/** @import { Shown } from "../state.js" */
/** @import { Table } from "../table.js" */

/** @param {Table} table @param {(view: View) => void} show hands a view to the table's parts */
export function mountPassing(table, show) {
  const { el, state, transport } = table;
  const curtain = mountCurtain(table, lift, lower);
  /** The transport's latest. @type {View} */
  let common;
  /** The person at the bottom of the screen. @type {number | null} */
  let seat = null;
  /** Their own view, while the curtain is up. @type {View | null} */
  let own = null;
  /** Counts each reason to lower the curtain, so that a hand still on its way is dropped too. */
  let lowered = 0;

  const present = () => show(own ?? { ...common, seat });

  function forget() {
    lowered += 1;
    if (!own) return;
    own = null;
    // The playback would keep the cards until its next step, and the live region their names.
    const { shown } = state;
    if (shown)
      [shown.view, shown.frame] = [
        { ...common, seat },
        { ...shown.frame, hand: [] },
      ];
    el("announcer").replaceChildren();
  }

  function lower() {
    const wasUp = own;
    forget();
    if (!wasUp) return;
    present();
    table.redraw();
  }

  async function lift() {
    const asked = lowered;
    const view = await transport.hand();
    if (asked !== lowered) return;
    // Another tab has played on, so this may be someone else's hand.
    if (view.version !== common.version || view.seat !== seat) return transport.refresh();
    own = view;
    announce(table, `${tableSentence(view.table)} ${handSentence(view.hand)}`);
    present();
    focusHand(table);
  }

  /** Whose curtain it is, once every play has been shown. @param {Shown} shown */
  function personDue({ view, frame, busy }) {
    const isAtRest = !busy && !state.sending && !state.upcoming && frame.plays.length === view.plays.length;
    return isAtRest && view.phase === "playing" ? (view.awaited.seats[0] ?? null) : null;
  }

  /** Turns the table round to them. @param {number} next */
  function turnTo(next) {
    seat = next;
    // Otherwise the playback would take this for another table, and lay it out afresh.
    if (state.shown) state.shown.view = { ...state.shown.view, seat };
    present();
  }

  // A phone pictures the page for its app switcher, and keeps it whole for the Back button.
  for (const type of ["blur", "pagehide"]) addEventListener(type, lower);
  document.addEventListener("visibilitychange", lower);

  return {
    /** @param {View} view */
    follow(view) {
      if (view.version !== common?.version) forget();
      common = view;
      seat ??= view.awaited.seats[0] ?? view.host;
      present();
    },
    /** @param {Shown} shown */
    draw(shown) {
      const due = personDue(shown);
      // The device may change hands as soon as a card is tapped, long before a slow server answers.
      if (own && state.sending) queueMicrotask(lower);
      if (due !== null && due !== seat) queueMicrotask(() => turnTo(due));
      else curtain.draw(shown.view, own ? "up" : due === null ? "down" : "due");
    },
  };
}
