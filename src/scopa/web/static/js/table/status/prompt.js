/** The one line that says what to do now, and the signs that it is the player's turn. */

import { announce } from "../../board/narration.js";
import { pickingPrompt } from "../../board/picking/choice.js";
import { refill } from "../../lib/dom.js";
import { hasOtherPeople, readerOf, seatName } from "../../lib/names.js";
import { sound } from "../../lib/sound.js";
import { _, listed } from "../../lib/words.js";
import { justDeclared } from "../playback/frames.js";
import {
  declarationSentence,
  leftoversSentence,
  openingSentence,
  winnerSentence,
} from "../playback/narration.js";
import { offeredMoves } from "../state.js";

/** @import { Shown } from "../state.js" */
/** @import { Table } from "../table.js" */

/** @param {View} view */
export const waitingSentence = (view) =>
  _("Waiting for {names}…", { names: listed(view.awaited.seats.map((seat) => seatName(view, seat))) });

/** What has scored with no play, and why. @param {Table} table @param {Shown} shown */
function newsFor({ state, people, coach }, { view, frame, busy }) {
  if (frame.opens) return openingSentence(view);
  const declaration = justDeclared(frame);
  if (!declaration || view.resigned !== null) return null;
  const told = declarationSentence(view, declaration);
  if (busy) return told;
  // Whatever asks something of the player comes first.
  if (pickingPrompt(state) ?? people?.prompt(state.latest ?? view) ?? coach?.prompt()) return null;
  return view.legal.length ? `${told} ${_("Tap a card.")}` : told;
}

/** @param {Table} table @param {Shown} shown */
function promptFor({ state, people, coach }, { view, frame, busy }) {
  if (!busy && view.phase === "finished")
    return view.known_deal ? _("The deal is over.") : winnerSentence(view);
  const aboutPeople = !state.lifted && people?.prompt(state.latest ?? view);
  if (aboutPeople) return aboutPeople;
  if (frame.cleared) {
    const isReading = view.seat !== null && !view.seats[view.seat].ready;
    return isReading || !view.awaited.seats.length ? _("The deal is over.") : waitingSentence(view);
  }
  if (frame.turn === null) return view.result?.leftovers.cards.length ? leftoversSentence(view) : "";
  if (view.one_device && view.legal.length)
    return pickingPrompt(state) ?? _("{name}, tap a card.", { name: seatName(view, frame.turn) });
  if (frame.turn === readerOf(view))
    return busy ? "" : (pickingPrompt(state) ?? coach?.prompt() ?? _("Your turn: tap a card."));
  if (view.waking && !busy) return _("Hard is warming up. The first time takes up to half a minute.");
  return pickingPrompt(state) ?? _("{name} to play…", { name: seatName(view, frame.turn) });
}

/** @param {Table} table */
export function mountPrompt(table) {
  const { el, state } = table;
  let announcedTurn = -1;
  /** @param {Shown} shown */
  function draw(shown) {
    const yours = offeredMoves(state).length > 0;
    el("game").dataset.turn = yours ? "yours" : "theirs";
    const news = newsFor(table, shown);
    el("game").classList.toggle("telling", !!news);
    refill(el("prompt"), state.link === "live" ? (news ?? promptFor(table, shown)) : "");
    const hasCompany = hasOtherPeople(shown.view);
    if (!hasCompany) document.title = yours ? `${_("Your turn")} · Scopa` : "Scopa";
    const turn = shown.view.deal * 100 + shown.frame.plays.length;
    if (!yours || turn === announcedTurn) return;
    announcedTurn = turn;
    announce(table, _("Your turn"));
    if (hasCompany && !document.hidden) sound("turn");
  }
  return { draw };
}
