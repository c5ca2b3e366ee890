/** The problem report, which says where the player was. It never holds a seat's token. */

import { guarded, notify } from "../lib/dialogs.js";
import { byId } from "../lib/dom.js";
import { _, dotted } from "../lib/words.js";
import { server } from "../transport/server.js";

/** @typedef {Omit<Api["NewReport"], "text" | "page">} Place plays count from 1, as in the review */

/** A token follows "#", which some apps turn into "%23" and so into a part of the path. @param {string} path */
const beforeAnyToken = (path) => path.replace(/[^\w/-].*/, "");

/** @param {() => Place} [where] */
export function mountReport(where) {
  const form = byId("report-form", HTMLFormElement);
  /** @type {Omit<Api["NewReport"], "text">} */
  let place = {};

  // Noted as the dialog opens, since play goes on while the player types.
  function notePlace() {
    const { table, version, deal, play } = where?.() ?? {};
    const page = beforeAnyToken(location.pathname).slice(0, 200);
    place = { page, table: beforeAnyToken(table ?? "").slice(0, 64) || null, version, deal, play };
    byId("report-place").textContent = dotted([
      page,
      deal && _("Deal {number}", { number: deal }),
      play && _("Play {number}", { number: play }),
    ]);
    byId("report-table").hidden = !place.table;
  }

  const send = guarded(async () => {
    await server.report({ text: `${new FormData(form).get("text")}`, ...place });
    form.reset();
    form.closest("dialog")?.close();
    notify(_("Thank you. Your report has reached whoever runs this server."));
  });
  for (const opener of document.querySelectorAll("[data-open=report]"))
    opener.addEventListener("click", notePlace);
  form.addEventListener("submit", send);
}
