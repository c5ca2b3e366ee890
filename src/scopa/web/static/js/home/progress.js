/** The player's level and wins, with export, import and reset. */

import { confirmed, guarded, notify, onFile, onPress } from "../lib/dialogs.js";
import { byId, download, fill, h } from "../lib/dom.js";
import { levelMeter } from "../lib/level.js";
import { levelName } from "../lib/names.js";
import { progress, results, STARS } from "../lib/results.js";
import { changeSettings } from "../lib/settings.js";
import { remembers } from "../lib/storage.js";
import { _, ngettext } from "../lib/words.js";
import { exported, importFile } from "./backup.js";

export function drawProgress() {
  const { games, streak, bestStreak } = progress();
  const rows = /** @type {const} */ (["easy", "medium", "hard", "people"]).map((against) =>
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

export function mountProgress() {
  // Writing is the only way to learn whether this browser will remember anything.
  changeSettings({});
  const take = guarded(async (/** @type {File} */ file) => {
    notify(ngettext("Imported {n} new result.", "Imported {n} new results.", await importFile(file)));
    drawProgress();
  });
  onFile(byId("import"), byId("import-file", HTMLInputElement), take);
  onPress(byId("export"), () => download("scopa-progress.json", exported()));
  onPress(byId("reset"), async () => {
    if (await confirmed(byId("reset-check", HTMLDialogElement))) results.write({});
    drawProgress();
  });
  addEventListener("storage", drawProgress);
}
