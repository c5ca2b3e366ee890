/** The table's page: decides which of its screens shows, and feeds each view to it. */
import { api } from "../api.js";
import { notify } from "../dialogs.js";
import { byId } from "../dom.js";
import { _ } from "../i18n.js";
import { countMatch } from "../results.js";
import { followRematch, tokenFor } from "../seats.js";
import { watchSettings } from "../settings.js";
import { reportContext } from "../shell.js";
import { connect, link, reconnect } from "./connection.js";
import { focusHand } from "./hand.js";
import { drawLobby } from "./lobby.js";
import "./picker.js";
import "./prompt.js";
import "./teach.js";
import "./notices.js";
import "./seal.js";
import "./company.js";
import "./menu.js";
import "./keys.js";
import { latest, offeredToken, onView, tableId, token, useToken } from "./session.js";
import { present, redraw } from "./stage.js";

const SCREENS = ["loading", "lobby", "game", "full", "unknown"];

/** Someone without a seat is asked first whether to watch. */
let watching = history.state?.watching === true;

/** @param {string} name */
function showScreen(name) {
  if (!byId(name).hidden) return;
  for (const screen of SCREENS) byId(screen).hidden = screen !== name;
  document.body.dataset.screen = name;
  if (name === "game") focusHand();
}

/** @param {import("../types.js").View} view */
function show(view) {
  if (view.phase === "waiting") {
    showScreen("lobby");
    drawLobby(view);
  } else if (view.seat === null && !watching) {
    // A view from before our own sitting down can still be on its way.
    if (token) return;
    byId("full-title").textContent =
      view.phase === "finished" ? _("The match is over") : _("This table is full");
    showScreen("full");
  } else {
    showScreen("game");
    present(view);
  }
}

function linkChanged() {
  const warnings = {
    lost: _("Connection lost. Trying again…"),
    crowded: _("The server is busy. Trying again…"),
  };
  byId("connection").textContent = link === "lost" || link === "crowded" ? warnings[link] : "";
  if (link === "unknown") {
    useToken(null);
    showScreen("unknown");
  } else if (link === "unseated") {
    // Another tab of this browser may hold the seat's new token.
    const stored = tokenFor(tableId);
    useToken(stored === token ? null : stored);
    watching = !token;
    if (watching) notify(_("Your seat is no longer on this device, so you are watching."));
    reconnect();
  }
  redraw();
}

onView((view) => {
  Object.assign(reportContext, { table: view.id, version: view.version });
  countMatch(view);
  followRematch(view);
  show(view);
});

watchSettings(() => {
  if (latest?.phase === "waiting") drawLobby(latest);
  redraw();
});

byId("watch-table").addEventListener("click", () => {
  watching = true;
  history.replaceState({ ...history.state, watching }, "");
  if (latest) show(latest);
});

// A private link pasted into a tab that is already at this table changes only the fragment.
addEventListener("hashchange", () => location.hash && location.reload());

if (offeredToken) {
  await api("POST", `/tables/${tableId}/token`, { token: offeredToken }).then(
    (ticket) => useToken(ticket.token),
    (error) =>
      token ||
      notify(error.code === "bad_token" ? _("That private link has already been used.") : error.message),
  );
}
connect(linkChanged);
