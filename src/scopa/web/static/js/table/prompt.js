/** The one line that says what to do now, and the tab's title and chime when it is the player's turn. */
import { byId, refill } from "../dom.js";
import { _, listed } from "../i18n.js";
import { hasCompany, seatName } from "../names.js";
import { sound } from "../sound.js";
import { link } from "./connection.js";
import { announce, leftoversSentence } from "./narration.js";
import { pickingPrompt } from "./picker.js";
import { offeredMoves, onStage } from "./stage.js";
import { verdict } from "./verdict.js";

/** @import { View } from "../types.js" */
/** @import { Stage } from "./stage.js" */

/** @param {View} view */
function betweenDeals(view) {
  if (view.seat !== null && !view.seats[view.seat].ready) return _("The deal is over.");
  const names = view.seats.flatMap(({ name, ready, level }) => (name === null || ready || level ? [] : name));
  return _("Waiting for {names}…", { names: listed(names) });
}

/** @param {Stage} stage */
function promptFor({ view, frame, busy }) {
  if (!busy && view.phase === "finished") return verdict(view);
  if (frame.cleared) return betweenDeals(view);
  if (frame.turn === null) return view.result?.leftovers.cards.length ? leftoversSentence(view) : "";
  if (frame.turn === view.seat) return busy ? "" : (pickingPrompt() ?? _("Your turn: tap a card."));
  if (view.waking && !busy) return _("Hard is warming up. The first time takes up to half a minute.");
  return pickingPrompt() ?? _("{name} to play…", { name: seatName(view, frame.turn) });
}

let announcedTurn = -1;

onStage((stage) => {
  const yours = offeredMoves().length > 0;
  byId("game").dataset.turn = yours ? "yours" : "theirs";
  refill(byId("prompt"), link === "live" ? promptFor(stage) : "");
  document.title = yours ? `${_("Your turn")} · Scopa` : "Scopa";
  const turn = stage.view.deal * 100 + stage.frame.plays.length;
  if (!yours || turn === announcedTurn) return;
  announcedTurn = turn;
  announce(_("Your turn"));
  if (hasCompany(stage.view)) sound("turn");
});
