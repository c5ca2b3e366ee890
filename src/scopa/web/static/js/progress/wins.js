/** The player's level, wins and streak. */

import { byId, fill, h } from "../lib/dom.js";
import { levelMeter } from "../lib/level.js";
import { LEVELS, levelName } from "../lib/names.js";
import { progress, STARS } from "../lib/results.js";
import { remembers } from "../lib/storage.js";
import { _ } from "../lib/words.js";

export function drawWins() {
  const { games, streak, bestStreak } = progress();
  const rows = [...LEVELS, /** @type {const} */ ("people")].map((against) =>
    h(
      "tr",
      { "data-against": against },
      h("th", { scope: "row" }, against === "people" ? _("People") : levelName(against)),
      ...[games[against].won, games[against].played, STARS[against]].map((count) => h("td", `${count}`)),
    ),
  );
  fill(byId("level"), levelMeter());
  fill(byId("games"), ...rows);
  byId("streak").textContent = _("Wins in a row: {streak} (best {best})", { streak, best: bestStreak });
  byId("forgetful").hidden = remembers();
}
