/** Which of the table's screens shows, and the state of the connection. */

import { focusHand } from "../board/picking/keys.js";
import { _ } from "../lib/words.js";
import { present } from "./playback/playback.js";

/** @import { Table } from "./table.js" */
/** @import { Link } from "../transport/transport.js" */

const SCREENS = ["loading", "lobby", "game", "full", "moving", "unknown"];

/** @param {Table} table */
export function mountScreens(table) {
  const { root, el, state } = table;

  /** @param {string} name */
  function turnTo(name) {
    if (!el(name).hidden) return;
    Object.assign(state, { shown: null, upcoming: null });
    // Only these two make sense on every screen.
    for (const dialog of root.querySelectorAll("dialog"))
      if (!dialog.matches("#settings, #report")) dialog.close();
    for (const screen of SCREENS) el(screen).hidden = screen !== name;
    root.dataset.screen = name;
    if (name === "game") focusHand(table);
  }

  /** @param {View} view */
  function show(view) {
    const isPlaying = view.seat !== null && view.phase !== "waiting";
    const name = table.people?.screenFor(view) ?? (isPlaying ? "game" : "loading");
    turnTo(name);
    if (name === "game") present(table, view);
  }

  /** @param {Link} link */
  function showLink(link) {
    /** @type {Partial<Record<Link, string>>} */
    const warnings = {
      lost: _("Connection lost. Trying again…"),
      crowded: _("The server is busy. Trying again…"),
      stalled: _("The game has stopped on this device. Starting it again…"),
    };
    el("connection").textContent = warnings[link] ?? "";
    if (link === "unknown") turnTo("unknown");
  }

  return { show, showLink };
}
