/** The score sheet after each deal, and the winner's screen after the last. */
import { guarded, openDialog, topDialog } from "../dialogs.js";
import { button, byId, h, refill } from "../dom.js";
import { _ } from "../i18n.js";
import { goToTable } from "../seats.js";
import { sound } from "../sound.js";
import { lastPlay, resultTable } from "./count.js";
import { focusHand } from "./hand.js";
import { act, latest, onView, post, tableId } from "./session.js";
import { onStage, redraw, setReading, stage } from "./stage.js";
import { hasWon, verdict, winnersBanner } from "./verdict.js";

/** @import { View } from "../types.js" */

const SHIELDED_FOR = 550;
const WATCHER_READS_FOR = 20_000;

const sheet = byId("sheet", HTMLDialogElement);

/** The deal and phase that the sheet last opened for, so that it opens by itself only once. */
let offered = "";

export function openSheet() {
  openDialog("sheet");
  byId("sheet-body").scrollTop = 0;
  /** @type {HTMLElement | null} */ (sheet.querySelector(".primary"))?.focus();
  setReading(true);
}

let shieldTimer = 0;

/** The sheet opens under a finger that may still be tapping cards, so its buttons wait for a pause. */
function shield() {
  sheet.classList.add("shielded");
  clearTimeout(shieldTimer);
  shieldTimer = setTimeout(() => sheet.classList.remove("shielded"), SHIELDED_FOR);
}

/** @param {View} view */
const isReady = (view) => view.seat === null || view.seats[view.seat].ready || latest?.deal !== view.deal;

/** The way on from a deal that is over. @param {View} view @returns {HTMLElement | null} */
export function onwardButton(view) {
  const primary = { class: "button primary" };
  if (view.phase !== "finished") {
    const next = guarded(async () => {
      await act("/ready");
      sheet.close();
    });
    return isReady(view) ? null : button(_("Next deal"), next, { ...primary, "data-action": "next" });
  }
  if (view.seat === null) {
    return view.rematch ? h("a", { ...primary, href: `/t/${view.rematch}` }, _("Watch the rematch")) : null;
  }
  const again = guarded(async () => goToTable(await post("/rematch")));
  return button(view.rematch ? _("Join the rematch") : _("Rematch"), again, {
    ...primary,
    "data-action": "rematch",
  });
}

/** @param {View} view */
function draw(view) {
  const { result } = view;
  const finished = view.phase === "finished";
  const level = !finished && Math.max(...view.scores) >= view.rules.target;
  byId("sheet-title").textContent = finished ? verdict(view) : _("Deal {number}", { number: view.deal });
  refill(byId("sheet-banner"), finished && winnersBanner(view));
  refill(byId("sheet-last"), result && lastPlay(view, result));
  refill(
    byId("sheet-count"),
    result && resultTable(view, result),
    level && h("p", { class: "muted" }, _("The top scores are level, so another deal decides the match.")),
    result &&
      view.seal &&
      h("button", { type: "button", class: "link", "data-open": "seal" }, _("Check this deal’s seal")),
  );
  const hadFocus = byId("sheet-foot").contains(document.activeElement);
  refill(
    byId("sheet-foot"),
    finished && h("a", { class: "button", href: "/" }, _("Home")),
    view.totals.length > 0 &&
      h("a", { class: "button", href: `/t/${tableId}/review?deal=${view.totals.length}` }, _("Review")),
    onwardButton(view) ??
      h("button", { type: "button", class: "button primary", "data-close": "" }, _("Back to the table")),
  );
  if (hadFocus && !sheet.contains(document.activeElement)) openSheet();
}

onStage(({ view, frame, busy }) => {
  if (busy || !(frame.cleared || view.phase === "finished")) return;
  draw(view);
  const occasion = `${view.deal} ${view.phase}`;
  if (occasion === offered || (topDialog() && !sheet.open)) return;
  offered = occasion;
  // After a reload, someone who has already asked for the next deal has read this.
  if (view.phase === "scored" && view.seat !== null && view.seats[view.seat].ready) return;
  openSheet();
  shield();
  if (view.phase !== "finished" || view.seat === null) sound("count");
  else sound(hasWon(view) ? "won" : "lost");
});

let watcherTimer = 0;

// Someone who is only watching may never touch the screen.
onView((view) => {
  if (view.seat !== null || !sheet.open || watcherTimer || view.deal === stage?.view.deal) return;
  watcherTimer = setTimeout(() => sheet.close(), WATCHER_READS_FOR);
});

sheet.addEventListener("pointerdown", () => {
  if (sheet.classList.contains("shielded")) shield();
  clearTimeout(watcherTimer);
});

sheet.addEventListener("close", () => {
  clearTimeout(watcherTimer);
  watcherTimer = 0;
  focusHand();
  setReading(false);
});

// The sheet waits for any other dialog, in which the player may be typing.
addEventListener("close", () => setTimeout(redraw), { capture: true });
