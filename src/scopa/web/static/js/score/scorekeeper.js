/** The scorekeeper's page. Every change starts from what is stored, so that two tabs keep one score. */

import { notify, onPress } from "../lib/dialogs.js";
import { byId, fill } from "../lib/dom.js";
import { watchSettings } from "../lib/settings.js";
import { _ } from "../lib/words.js";
import { screenKeeper } from "./awake.js";
import { drawBoard } from "./board.js";
import { drawDeals, drawEarlier } from "./ledger.js";
import { mountMarking } from "./marking.js";
import { describe } from "./match.js";
import { FIRST_MATCH, notebook, stepped } from "./notebook.js";
import { mountSetup } from "./setup.js";

/** @import { Notebook } from "./notebook.js" */
/** @typedef {(edit: (book: Notebook) => Notebook) => void} Change */

const WAYS = /** @type {const} */ (["undo", "redo"]);

export function mountScorekeeper() {
  /** The match as it was last drawn. */
  let shown = "";

  /** A dialog that was opened on another score must not write over this one. @returns {boolean} whether it had to */
  function catchUp() {
    const isBehind = shown !== JSON.stringify(notebook.read().match);
    const open = document.querySelectorAll(":is(#setup, #marking, #counting)[open]");
    if (isBehind && open.length) {
      for (const dialog of open) byId(dialog.id, HTMLDialogElement).close();
      notify(_("The score was changed in another tab."));
    }
    draw();
    return isBehind;
  }

  /** @type {Change} */
  function change(edit) {
    if (catchUp()) return;
    byId("unkept").hidden = notebook.write(edit(notebook.read()));
    draw();
  }

  const marking = mountMarking(change);
  const setup = mountSetup(change);
  const keepAwake = screenKeeper(byId("awake"));

  function draw() {
    const book = notebook.read();
    const match = describe(book.match);
    shown = JSON.stringify(book.match);
    drawBoard(match);
    drawDeals(match, marking.open);
    drawEarlier(book.earlier, change);
    for (const way of WAYS) byId(way).ariaDisabled = `${!book[way].length}`;
    fill(byId("next"), match.winner === null ? _("Score a deal") : _("New match"));
    byId("new-match").hidden = match.winner !== null;
    keepAwake(match.winner === null);
  }

  onPress(byId("next"), () => {
    const { winner, deals } = describe(notebook.read().match);
    return winner === null ? marking.open(deals.length) : setup.startAnother();
  });
  onPress(byId("new-match"), setup.startAnother);
  onPress(byId("change-match"), setup.changeThis);
  for (const way of WAYS) onPress(byId(way), () => change((book) => stepped(book, way)));
  watchSettings(draw);
  addEventListener("storage", catchUp);
  addEventListener("pageshow", catchUp);
  if (notebook.read().match === FIRST_MATCH) setup.startAnother();
}
