/** My games: the list, and how safe they are in this browser. */

import { watchGames } from "../history/games.js";
import { showAdvice, showFault } from "../history/notice.js";
import { studyGames } from "../history/study.js";
import { byId } from "../lib/dom.js";
import { changeSettings, watchSettings } from "../lib/settings.js";
import { remembers } from "../lib/storage.js";
import { mountBackup } from "./backup.js";
import { mountList } from "./list.js";

export function mountGames() {
  const draw = mountList();

  async function catchUp() {
    byId("forgetful").hidden = remembers();
    await Promise.all([draw(), showAdvice(byId("keeping"))]);
    const fault = await studyGames();
    if (fault) await showFault(byId("keeping"), fault);
  }

  // Writing is the only way to learn whether this browser will remember anything.
  changeSettings({});
  // The studies may take hours, and a button that waited for them would ignore its next press.
  mountBackup(() => void catchUp());
  watchGames(draw);
  // The house rules' names depend on the deck.
  watchSettings(draw);
  addEventListener("storage", ({ key }) => key === "scopa.results" && draw());
  catchUp();
}
