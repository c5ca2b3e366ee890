/** What has happened so far: in dialogs on any screen, and in panels beside a wide table. */

import { openDialog } from "../../lib/dialogs.js";
import { h, refill } from "../../lib/dom.js";
import { sidesInOrder } from "../../lib/names.js";
import { _ } from "../../lib/words.js";
import { coachOffer, matchTable } from "./match.js";
import { pileContents, pileTitle } from "./pile.js";
import { mountPlays } from "./plays.js";

/** @import { Shown } from "../state.js" */
/** @import { Table } from "../table.js" */

/** @param {string} id @param {string} title @param {HTMLElement} body */
function sidePanel(id, title, body) {
  const heading = h("h2", { id: `${id}-title` }, title);
  body.tabIndex = 0;
  return h("section.side-panel", { id, "aria-labelledby": heading.id }, heading, body);
}

/** @param {Table} table @param {MediaQueryList} wide */
export function mountViewers({ el, state }, wide) {
  const [playsDialog, pileDialog] = [el("plays", HTMLDialogElement), el("pile", HTMLDialogElement)];
  const [plays, match] = [h("div.plays"), h("div.stack")];
  el("game").append(
    sidePanel("side-plays", _("The plays so far"), plays),
    sidePanel("side-match", _("Deal by deal"), match),
  );
  const [drawBeside, drawInDialog] = [plays, el("plays-list")].map(mountPlays);
  /** Not its place, which changes when a table on one device turns round. */
  let pileSide = 0;

  /** @param {Shown} shown */
  function draw(shown) {
    if (wide.matches) {
      drawBeside(shown);
      refill(match, matchTable(shown), !el("teach").hidden && coachOffer(shown.view));
    }
    if (playsDialog.open) drawInDialog(shown);
    if (!pileDialog.open) return;
    el("pile-title").textContent = pileTitle(shown.view, pileSide);
    refill(el("pile-cards"), ...pileContents(shown, pileSide));
  }

  /** @param {HTMLDialogElement} dialog */
  function open(dialog) {
    if (!state.shown) return;
    openDialog(dialog);
    draw(state.shown);
  }

  return {
    draw,
    openPlays: () => open(playsDialog),
    /** @param {number} place 0 for the near side */
    openPile(place) {
      if (state.shown) pileSide = sidesInOrder(state.shown.view)[place];
      open(pileDialog);
    },
  };
}
