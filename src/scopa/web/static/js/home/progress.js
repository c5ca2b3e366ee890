/** The player's level and wins, with export, import and reset. */
import { confirmed, guarded, notify } from "../dialogs.js";
import { byId, download, fill, h } from "../dom.js";
import { _, ngettext } from "../i18n.js";
import { levelMeter } from "../level.js";
import { levelName } from "../names.js";
import { progress, results, STARS } from "../results.js";
import { changeSettings } from "../settings.js";
import { remembers } from "../storage.js";
import { exported, importFile } from "./backup.js";

export function drawProgress() {
  const { games, streak, bestStreak } = progress();
  const rows = /** @type {const} */ (["easy", "medium", "hard", "people"]).map((against) =>
    h(
      "tr",
      { "data-against": against },
      h("th", { scope: "row" }, against === "people" ? _("People") : levelName(against)),
      ...[games[against].won, games[against].played, STARS[against]].map((count) => h("td", {}, `${count}`)),
    ),
  );
  fill(byId("level"), levelMeter());
  fill(byId("games"), ...rows);
  byId("streak").textContent = _("Wins in a row: {streak} (best {best})", { streak, best: bestStreak });
  byId("forgetful").hidden = remembers;
}

// Writing is the only way to learn whether this browser will remember anything.
changeSettings({});

const picker = byId("import-file", HTMLInputElement);
byId("export").addEventListener("click", () => download("scopa-progress.json", exported()));
byId("import").addEventListener("click", () => picker.click());
picker.addEventListener(
  "change",
  guarded(async () => {
    const [file] = picker.files ?? [];
    picker.value = "";
    if (!file) return;
    notify(ngettext("Imported {n} new result.", "Imported {n} new results.", await importFile(file)));
    drawProgress();
  }),
);
byId("reset").addEventListener("click", async () => {
  if (!(await confirmed("reset-check"))) return;
  results.write({});
  drawProgress();
});
addEventListener("storage", drawProgress);
