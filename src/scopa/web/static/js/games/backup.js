/** Export, Import and Reset. */

import { saveExport } from "../history/export.js";
import { changeGames, putGame, putMistakes } from "../history/games.js";
import { askToPersist, forgetAdvice } from "../history/safety.js";
import { cleanDaily, dailyResults, mergeDaily } from "../lib/daily.js";
import { answer } from "../lib/database.js";
import { confirmed, guarded, messageOf, notify, onFile, onPress } from "../lib/dialogs.js";
import { byId, fill } from "../lib/dom.js";
import { deckWords } from "../lib/names.js";
import { cleanPuzzles, mergePuzzles, puzzleProgress } from "../lib/puzzles.js";
import { results } from "../lib/results.js";
import { changeSettings, settings } from "../lib/settings.js";
import { _, listed, ngettext } from "../lib/words.js";
import { heldSeats, seatNotes } from "../transport/seats.js";
import { readExport } from "./read_export.js";

/** @typedef {Awaited<ReturnType<typeof readExport>>} Saved */

/** What is here already stays, but gains a record or figures that it lacks. @param {Saved} saved @returns the ids that were here */
const mergeGames = (saved) =>
  changeGames(async (stores) => {
    const own = new Map((await answer(stores.games.getAll())).map((game) => [game.id, game]));
    const before = [...own.keys()];
    for (const { game, record } of saved.games) {
      const kept = own.get(game.id);
      const figures = kept?.figures ?? (!kept || kept.seat === game.seat ? game.figures : undefined);
      const merged = { ...(kept ?? game), ...(figures && { figures }) };
      if (record && !kept?.recorded) putGame(stores, merged, record);
      else if (!kept || figures !== kept.figures) stores.games.put({ ...merged, due: undefined });
      own.set(game.id, { ...merged, recorded: kept?.recorded || !!record });
    }
    await putMistakes(stores, saved.mistakes, mergePuzzles(puzzleProgress.read(), saved.puzzles));
    return before;
  });

/** The games go first: if they don't fit, nothing has changed. @param {Saved} saved @returns what to tell the player */
async function merge(saved) {
  const before = await mergeGames(saved).catch((error) => {
    // A file of format 1 needs no database.
    if (saved.games.length) throw new Error(`${messageOf(error)} ${_("Nothing was changed.")}`);
    return [];
  });
  const own = results.read();
  const added = new Set([...Object.keys(saved.results), ...saved.games.map(({ game }) => game.id)]);
  for (const id of [...before, ...Object.keys(own)]) added.delete(id);
  const lost = [
    !results.write({ ...saved.results, ...own }) && _("wins"),
    !dailyResults.write(mergeDaily(dailyResults.read(), saved.daily)) && _("daily deals"),
    !puzzleProgress.write(mergePuzzles(puzzleProgress.read(), saved.puzzles)) && _("puzzles"),
  ].filter((part) => part !== false);
  if (lost.length)
    return _("This browser’s storage is blocked or full, and could not keep these from the file: {parts}.", {
      parts: listed(lost),
    });
  return ngettext("Imported {n} new game.", "Imported {n} new games.", added.size);
}

/** As the page's own forms call it. @param {string} key */
function settingName(key) {
  const field = document.querySelector(`[name=${key}]`)?.closest(".segments, .switch, .field");
  const label = (field?.querySelector("legend, span") ?? field)?.firstChild?.textContent?.trim();
  const elsewhere = {
    name: _("Your name"),
    level: _("How well Hops plays"),
    players: _("Players"),
    target: _("Points to win"),
    hand: _("Cards in hand"),
  };
  return label ?? Reflect.get(elsewhere, key) ?? deckWords().houseRules[key]?.name ?? key;
}

/** Adds the file's games to this browser's, and asks before taking its settings. @param {File} file @param {() => void} redraw */
async function importFile(file, redraw) {
  notify(_("Reading the file…"));
  const saved = await readExport(file);
  const unread = _("Your name was not taken from the file, which is not saved as UTF-8.");
  const outcome = `${await merge(saved)}${saved.lostName ? ` ${unread}` : ""}`;
  redraw();
  askToPersist();
  const different = Object.entries(saved.settings).filter(
    ([key, value]) => value !== Reflect.get(settings, key),
  );
  if (!different.length) return notify(outcome);
  document.querySelector(".toast")?.remove();
  fill(byId("import-count"), outcome);
  fill(byId("import-differences"), listed(different.map(([key]) => settingName(key))));
  if (await confirmed(byId("import-check", HTMLDialogElement))) changeSettings(saved.settings);
}

/** Settings stay, and so do the matches in play. */
async function reset() {
  for (const [id, { done }] of heldSeats()) if (done) seatNotes(id).write({ erased: true });
  results.write({});
  dailyResults.write(cleanDaily({}));
  puzzleProgress.write(cleanPuzzles({}));
  forgetAdvice();
  await changeGames(({ games, records, mistakes, studies }) => {
    for (const store of [games, records, mistakes, studies]) store.clear();
  }).catch((error) =>
    notify(`${messageOf(error)} ${_("Only your wins, daily deals and puzzles were reset.")}`),
  );
}

/** @param {() => void} redraw */
export function mountBackup(redraw) {
  onFile(
    byId("import"),
    byId("import-file", HTMLInputElement),
    guarded((file) => importFile(file, redraw)),
  );
  onPress(byId("export"), () => saveExport().then(redraw));
  onPress(byId("reset"), async () => {
    if (await confirmed(byId("reset-check", HTMLDialogElement))) await reset().then(redraw);
  });
}
