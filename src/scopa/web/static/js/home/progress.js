/** The player's level and wins, with export, import and reset. */

import { confirmed, guarded, notify, onFile, onPress } from "../lib/dialogs.js";
import { byId, download, fill, h } from "../lib/dom.js";
import { levelMeter } from "../lib/level.js";
import { levelName } from "../lib/names.js";
import { progress, results, STARS } from "../lib/results.js";
import { changeSettings, settings } from "../lib/settings.js";
import { remembers } from "../lib/storage.js";
import { _, listed, ngettext } from "../lib/words.js";
import { exported, readExport } from "./backup.js";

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

/** As the page's own forms call it. @param {string} key */
function settingName(key) {
  const field = document.querySelector(`[name=${key}]`)?.closest(".segments, .switch, .field");
  return (field?.querySelector("legend, span") ?? field)?.firstChild?.textContent?.trim() ?? key;
}

/** Adds the file's results to this browser's, and asks before taking its settings. @param {File} file */
async function importFile(file) {
  const [saved, own] = [await readExport(file), results.read()];
  results.write({ ...saved.results, ...own });
  drawProgress();
  const added = Object.keys(saved.results).filter((id) => !Object.hasOwn(own, id)).length;
  const count = ngettext("Imported {n} new result.", "Imported {n} new results.", added);
  const different = Object.entries(saved.settings).filter(
    ([key, value]) => value !== Reflect.get(settings, key),
  );
  if (!different.length) return notify(count);
  fill(byId("import-count"), count);
  fill(byId("import-differences"), listed(different.map(([key]) => settingName(key))));
  if (await confirmed(byId("import-check", HTMLDialogElement))) changeSettings(saved.settings);
}

export function mountProgress() {
  // Writing is the only way to learn whether this browser will remember anything.
  changeSettings({});
  onFile(byId("import"), byId("import-file", HTMLInputElement), guarded(importFile));
  onPress(byId("export"), () => download("scopa-progress.json", exported()));
  onPress(byId("reset"), async () => {
    if (await confirmed(byId("reset-check", HTMLDialogElement))) results.write({});
    drawProgress();
  });
  addEventListener("storage", drawProgress);
}
