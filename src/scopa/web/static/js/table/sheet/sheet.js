/** The score sheet after each deal, and the winner's screen after the last. */

import { focusHand } from "../../board/picking/keys.js";
import { address, tableAddress, tableReviewAddress } from "../../lib/addresses.js";
import { guarded, openDialog, topDialog } from "../../lib/dialogs.js";
import { button, h, refill } from "../../lib/dom.js";
import { hasOtherPeople, isDealtIn } from "../../lib/names.js";
import { sound } from "../../lib/sound.js";
import { _ } from "../../lib/words.js";
import { sendDeal } from "../known.js";
import { hasWon, winnerSentence } from "../playback/narration.js";
import { catchUp } from "../playback/playback.js";
import { dealIsOver } from "../state.js";
import { fitCards } from "./fit.js";
import { lastPlay, resultTable } from "./result_table.js";
import { winnersBanner } from "./winner.js";

/** @import { Part, Table } from "../table.js" */

const SHIELDED_FOR = 550;
const WATCHER_READS_FOR = 20_000;

/** The way on from a deal that is over. @param {Table} table @param {View} view */
function onwardButton({ el, state, transport, people }, view) {
  if (view.known_deal) return state.known?.onward(view) || null;
  const special = people?.onward(state.latest ?? view);
  if (special) return special;
  const primary = { class: "button primary" };
  if (view.phase !== "finished") {
    const next = guarded(async () => {
      await transport.ready();
      el("sheet", HTMLDialogElement).close();
    });
    const ready = view.seat === null || view.seats[view.seat].ready || state.latest?.deal !== view.deal;
    return ready ? null : button(_("Next deal"), next, { ...primary, "data-action": "next" });
  }
  if (view.seat === null) {
    return view.rematch
      ? h("a", { ...primary, href: `${tableAddress(view.rematch)}#watch` }, _("Watch the rematch"))
      : null;
  }
  // People are asked first, by a button that has yet to load.
  if (hasOtherPeople(view) && !view.rematch) return null;
  const again = guarded(() => transport.rematch());
  return button(view.rematch ? _("Go to the rematch") : _("Rematch"), again, {
    ...primary,
    "data-action": "rematch",
  });
}

/** @param {Table} table @param {View} view */
function links({ state }, view) {
  const send = guarded(() => sendDeal(state.shown?.view ?? view));
  const canSend = view.result && !view.one_device && view.seat !== null && isDealtIn(view, view.seat);
  return h(
    "div.sheet-links",
    (view.result || view.revealed) &&
      view.seal &&
      h("button.link", { type: "button", "data-open": "seal" }, _("Check the seal")),
    state.known?.aside?.() ??
      (canSend && button(_("Send to a friend"), send, { class: "link", "data-action": "send" })),
  );
}

/** @param {Table} table @param {View} view */
function fillSheet(table, view) {
  const { el } = table;
  const { known } = table.state;
  const { result } = view;
  const finished = view.phase === "finished";
  const review = table.transport.notes.read()?.review;
  const level = !finished && Math.max(...view.scores) >= view.rules.target;
  el("sheet-title").textContent =
    known?.title ?? (finished ? winnerSentence(view) : _("Deal {number}", { number: view.deal }));
  refill(
    el("sheet-banner"),
    finished && (known?.banner(view) ?? winnersBanner(view, table.transport.notes.read())),
  );
  refill(el("sheet-last"), result && lastPlay(view, result));
  refill(
    el("sheet-count"),
    result && resultTable(view, result),
    level && h("p.muted", _("The top scores are level, so another deal decides the match.")),
    links(table, view),
  );
  refill(
    el("sheet-foot"),
    review && h("a.button", { href: review }, _("Back to the review")),
    !review && finished && h("a.button", { href: address("/") }, _("Home")),
    !review &&
      view.totals.length > 0 &&
      h("a.button", { href: tableReviewAddress(view.id, { deal: view.totals.length }) }, _("Review")),
    onwardButton(table, view) ??
      h("button.button.primary", { type: "button", "data-close": "" }, _("Back to the table")),
  );
}

/** @param {Table} table @returns {Part & {open(): void, onward(view: View): Node | string | null}} */
export function mountSheet(table) {
  const { el, state } = table;
  const sheet = el("sheet", HTMLDialogElement);
  /** The deal and phase that the sheet last opened for, so that it opens by itself only once. */
  let offered = "";
  let [shieldTimer, watcherTimer] = [0, 0];

  const fit = () => sheet.open && fitCards(el("sheet-body"));
  addEventListener("resize", fit);

  function open() {
    openDialog(sheet);
    fit();
    el("sheet-body").scrollTop = 0;
    /** @type {HTMLElement | null} */ (sheet.querySelector(".primary"))?.focus();
    state.reading = true;
  }

  /** The sheet opens under a finger that may still be tapping cards, so its buttons wait for a pause. */
  function shield() {
    sheet.classList.add("shielded");
    clearTimeout(shieldTimer);
    shieldTimer = setTimeout(() => sheet.classList.remove("shielded"), SHIELDED_FOR);
  }

  sheet.addEventListener("pointerdown", () => {
    if (sheet.classList.contains("shielded")) shield();
    clearTimeout(watcherTimer);
  });
  sheet.addEventListener("close", () => {
    clearTimeout(watcherTimer);
    watcherTimer = 0;
    focusHand(table);
    state.reading = false;
    catchUp(table);
  });

  return {
    open,
    onward: (view) => onwardButton(table, view),
    // By now the other parts have added their news to the sheet.
    mark: fit,
    receive(view) {
      // Someone who is only watching may never touch the screen.
      if (view.seat !== null || !sheet.open || watcherTimer || view.deal === state.shown?.view.deal) return;
      watcherTimer = setTimeout(() => sheet.close(), WATCHER_READS_FOR);
    },
    draw(shown) {
      if (!dealIsOver(shown) || state.awaitsKnown) return;
      const { view } = shown;
      const hadFocus = el("sheet-foot").contains(document.activeElement);
      fillSheet(table, view);
      if (hadFocus && !sheet.contains(document.activeElement)) open();
      const occasion = `${view.deal} ${view.phase}`;
      if (occasion === offered || (topDialog() && !sheet.open)) return;
      offered = occasion;
      // After a reload, someone who has already asked for the next deal has read this.
      if (view.phase === "scored" && view.seat !== null && view.seats[view.seat].ready) return;
      open();
      shield();
      if (view.phase !== "finished" || view.seat === null || view.known_deal) sound("count");
      else sound(hasWon(view) ? "won" : "lost");
    },
  };
}
