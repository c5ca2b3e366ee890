/** The curtain: a drape over the hand, and the dialog that calls its owner and says what they have missed. */

import { cardChips, moveChips } from "../../board/cards.js";
import { guarded, openDialog, topDialog } from "../../lib/dialogs.js";
import { button, h, refill } from "../../lib/dom.js";
import { seatName } from "../../lib/names.js";
import { _ } from "../../lib/words.js";
import { declarationSentence, openingSentence, playSentence } from "../playback/narration.js";

/** @import { Table } from "../table.js" */

/** The curtain arrives, and leaves, under a finger that may still be tapping. */
const SHIELDED_FOR = 700;
const RISES_FOR = 450;

/** @param {string} sentence @param {HTMLElement} chips */
const line = (sentence, chips, hidden = "false") =>
  h("li", h("p", sentence), h("span", { "aria-hidden": hidden }, chips));

/** What has happened since this seat's last turn. @param {View} view */
function news(view) {
  const last = view.plays.findLastIndex(({ seat }) => seat === view.seat);
  const lines = last < 0 && view.opening_scope ? [line(openingSentence(view), cardChips(view.opening))] : [];
  for (let index = last + 1; index <= view.plays.length; index += 1) {
    const [hand, play] = [view.declared.find((each) => each.play === index), view.plays[index]];
    if (hand) lines.push(line(declarationSentence(view, hand), cardChips(hand.cards)));
    if (play) lines.push(line(playSentence(view, play), moveChips(play.move), "true"));
  }
  if (!lines.length) return [h("p", _("You play first in this deal."))];
  return [h("h3", last < 0 ? _("So far in this deal") : _("Since your last turn")), h("ol", ...lines)];
}

/** @param {Table} table @param {() => Promise<void>} lift @param {() => void} lower */
export function mountCurtain({ el, root, pace, state }, lift, lower) {
  const title = h("h2", { id: "curtain-title", tabindex: -1, autofocus: true });
  const missed = h("div.missed", { id: "curtain-news" });
  const lifter = button("", guarded(liftIfMeant), { class: "button primary", "data-action": "lift" });
  const look = h("button.link", { type: "button", "data-close": "" }, _("Look at the table"));
  const labels = { "aria-labelledby": title.id, "aria-describedby": missed.id };
  const dialog = /** @type {HTMLDialogElement} */ (
    h("dialog.curtain", { id: "curtain", "data-stays": "", ...labels }, title, missed, lifter, look)
  );
  const drape = button("", () => (drape.dataset.state === "due" ? open() : hurry()), { class: "drape" });
  const hider = button(_("Hide my cards"), lower, { class: "teach", "data-action": "hide" });
  root.append(dialog);
  el("hand").after(drape);
  el("teach").after(hider);
  let [shieldTimer, riseTimer] = [0, 0];
  /** The version that the dialog has opened for, so that it stays closed for a look at the table. */
  let offered = 0;

  const isShielded = () => lifter.getAttribute("aria-disabled") === "true";

  function hurry() {
    pace.hurried = state.busy;
  }

  function shield() {
    lifter.setAttribute("aria-disabled", "true");
    clearTimeout(shieldTimer);
    shieldTimer = setTimeout(() => lifter.setAttribute("aria-disabled", "false"), SHIELDED_FOR);
  }

  function liftIfMeant() {
    return isShielded() || lift();
  }

  function open() {
    shield();
    openDialog(dialog);
    title.focus();
  }

  // It takes a pause, so no run of taps lifts it.
  dialog.addEventListener("pointerdown", () => isShielded() && shield());

  /** @param {View} view @param {"up" | "down" | "due"} position `due` is down, and ready to be lifted */
  function draw(view, position) {
    const name = seatName(view, view.seat ?? 0);
    if (position !== drape.dataset.state) {
      clearTimeout(riseTimer);
      drape.hidden = false;
      if (position === "up") riseTimer = setTimeout(() => drape.toggleAttribute("hidden", true), RISES_FOR);
    }
    drape.dataset.state = position;
    drape.classList.toggle("unneeded", view.turn === null);
    drape.tabIndex = position === "due" ? 0 : -1;
    drape.setAttribute("aria-hidden", `${position !== "due"}`);
    refill(drape, position === "due" && _("Pass to {name}", { name }));
    hider.classList.toggle("unneeded", position !== "up");
    if (position !== "due") {
      offered = 0;
      return dialog.close();
    }
    refill(title, _("Pass to {name}", { name }));
    refill(missed, ...news(view));
    refill(lifter, _("I’m {name}: show my cards", { name }));
    if (offered === view.version || (topDialog() && !dialog.open)) return;
    offered = view.version;
    open();
  }

  return { draw };
}
