/** Keeps a finished match, and tells the winner's screen how well it was played, or that it could not be kept. */

import { gameOf, isVague, watchGames } from "../../history/games.js";
import { keepGame } from "../../history/keep.js";
import { marginOf, ratingOf } from "../../history/rating.js";
import { askToPersist } from "../../history/safety.js";
import { studyGames } from "../../history/study.js";
import { address } from "../../lib/addresses.js";
import { messageOf } from "../../lib/dialogs.js";
import { h, icon, refill } from "../../lib/dom.js";
import { remembers } from "../../lib/storage.js";
import { _ } from "../../lib/words.js";

/** @import { Game } from "../../history/games.js" */
/** @import { Part, Table } from "../table.js" */

/** @param {Game} game */
function played(game) {
  const found = ratingOf([game]);
  if (!found) return game.rated && game.due !== undefined && h("small", _("Rating your play…"));
  if (isVague(found)) return h("small", _("Too short to rate"));
  return h(
    "a",
    { href: address("/progress") },
    h("span", h("small", _("You played at")), " ", h("b", `${found.rating}`), ` ±\u00a0${marginOf(found)}`),
    icon("forward"),
  );
}

/** @param {Table} table @param {View} view of a finished match @returns {Part} */
export function mountKept({ el }, view) {
  /** @type {Game | undefined} */
  let game;
  let fault = "";

  function draw() {
    const space = el("sheet-banner").querySelector(".played");
    if (space) refill(space, game && !fault && played(game));
    const lost = fault && !game?.recorded && `${fault} ${_("This match could not be kept in My games.")}`;
    const uncounted =
      !remembers() && _("This browser’s storage is blocked or full, so the result may not be kept.");
    refill(warning, lost || uncounted);
    warning.hidden = !lost && !uncounted;
  }

  async function refresh() {
    game = await gameOf(view.id);
    draw();
  }

  async function keep() {
    await keepGame(view);
    askToPersist();
    return studyGames();
  }

  const warning = h("p.unkept", { role: "status", hidden: true });
  el("sheet-banner").after(warning);
  watchGames(refresh);
  keep()
    .catch(messageOf)
    .then((problem) => {
      fault = problem;
      refresh();
    });
  return { draw };
}
