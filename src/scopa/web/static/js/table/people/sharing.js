/** Handing a link to someone, with whatever this browser has for it. */

import { notify, openDialog } from "../../lib/dialogs.js";
import { _ } from "../../lib/words.js";

/** @import { Finder } from "../../lib/dom.js" */
/** @import { Table } from "../table.js" */

/** @param {Finder} el @param {string} id of the field that holds the link; its button is `${id}-copy` */
export function offerCopy(el, id) {
  const field = el(id, HTMLInputElement);
  field.addEventListener("focus", () => field.select());
  el(`${id}-copy`).addEventListener("click", () => {
    field.select();
    // The clipboard API is missing on plain HTTP, which is how friends on one network arrive.
    notify(document.execCommand("copy") ? _("Link copied.") : _("The link is selected: copy it from here."));
  });
  return field;
}

/** The link until the server has named one, which differs only for a host on the server's own machine. */
export const pageLink = () => location.origin + location.pathname;

/** The table's link and code, to watch or to take a reopened seat. @param {Table} table */
export async function showInvitation({ el, state, transport }) {
  const invitation = await transport.invitation().catch(() => null);
  const hasRoom =
    state.latest?.phase !== "finished" && state.latest?.seats.some(({ kind }) => kind === "open");
  el("watch-title").textContent = hasRoom ? _("Invite someone") : _("Let someone watch");
  el("watch-open").hidden = !hasRoom;
  el("watch-link", HTMLInputElement).value = invitation?.url ?? pageLink();
  el("watch-spoken").hidden = !invitation?.watch_code;
  el("watch-code").textContent = invitation?.watch_code ?? "";
  openDialog(el("watch"));
}
