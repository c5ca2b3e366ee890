/** Handing a link to someone, with whatever this browser has for it. */

import { notify, openDialog } from "../lib/dialogs.js";
import { hasRoom } from "../lib/names.js";
import { _ } from "../lib/words.js";

/** @import { Finder } from "../lib/dom.js" */
/** @import { Table } from "./table.js" */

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

/** @param {View} view */
export const invitationLabel = (view) => (hasRoom(view) ? _("Invite someone") : _("Let someone watch"));

/** The table's link and code, to watch or to take a reopened seat. @param {Table} table */
export async function showInvitation({ el, state, transport }) {
  const invitation = await transport.invitation().catch(() => null);
  if (!state.latest) return;
  el("watch-title").textContent = invitationLabel(state.latest);
  el("watch-open").hidden = !hasRoom(state.latest);
  el("watch-link", HTMLInputElement).value = invitation?.url ?? pageLink();
  el("watch-spoken").hidden = !invitation?.watch_code;
  el("watch-code").textContent = invitation?.watch_code ?? "";
  openDialog(el("watch"));
}
