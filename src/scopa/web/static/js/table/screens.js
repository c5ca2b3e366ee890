/** Which of the table's screens shows, and the state of the connection. */

import { notify, onPress } from "../lib/dialogs.js";
import { watchSettings } from "../lib/settings.js";
import { _ } from "../lib/words.js";
import { focusHand } from "./input/keys.js";
import { mountLobby } from "./people/lobby.js";
import { present } from "./playback/playback.js";

/** @import { Table } from "./table.js" */
/** @import { Link } from "../transport/transport.js" */

const SCREENS = ["loading", "lobby", "game", "full", "unknown"];

/** @param {Table} table */
export function mountScreens(table) {
  const { root, el, state, transport } = table;
  const drawLobby = mountLobby(table);

  /** @param {string} name */
  function turnTo(name) {
    if (!el(name).hidden) return;
    for (const screen of SCREENS) el(screen).hidden = screen !== name;
    root.dataset.screen = name;
    if (name === "game") focusHand(table);
  }

  /** @param {View} view */
  function show(view) {
    if (view.phase === "waiting") {
      turnTo("lobby");
      drawLobby(view);
    } else if (view.seat !== null || state.watching) {
      turnTo("game");
      present(table, view);
    } else if (!transport.isSeated()) {
      // For someone seated, this would be a late view from before they sat down.
      el("full-title").textContent =
        view.phase === "finished" ? _("The match is over") : _("This table is full");
      turnTo("full");
    }
  }

  /** @param {Link} link */
  function showLink(link) {
    const warnings = {
      lost: _("Connection lost. Trying again…"),
      crowded: _("The server is busy. Trying again…"),
    };
    el("connection").textContent = link === "lost" || link === "crowded" ? warnings[link] : "";
    if (link === "unknown") turnTo("unknown");
    if (link !== "unseated") return;
    state.watching = !transport.isSeated();
    if (state.watching) notify(_("Your seat is no longer on this device, so you are watching."));
  }

  watchSettings(() => state.latest?.phase === "waiting" && drawLobby(state.latest));
  onPress(el("watch-table"), () => {
    state.watching = true;
    history.replaceState({ ...history.state, watching: true }, "");
    if (state.latest) show(state.latest);
  });
  return { show, showLink };
}
