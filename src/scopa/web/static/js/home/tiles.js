/** The tiles' news: how today's deal, the puzzles and the player's progress stand. */

import { address } from "../lib/addresses.js";
import { onPress } from "../lib/dialogs.js";
import { byId, fill, h } from "../lib/dom.js";
import { progress } from "../lib/results.js";
import { _ } from "../lib/words.js";

/** @param {string} tile @param {...(string | false | null)} lines */
const tell = (tile, ...lines) =>
  fill(byId(`${tile}-news`), ...lines.map((line) => line && h("span", `${line} `)));

export function drawTiles() {
  byId("daily-date").textContent = `${new Date().getDate()}`;
  tell("daily", _("The same cards for everyone"));
  tell("puzzle", _("Find the best move"));
  tell("progress", _("Level {level}", { level: progress().level }));
}

export function mountTiles() {
  onPress(byId("daily"), () => location.assign(address("/daily")));
  addEventListener("storage", drawTiles);
}
