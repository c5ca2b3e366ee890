/** Handing a link to someone, with whatever this browser has for it. */

import { notify } from "../../lib/dialogs.js";
import { _ } from "../../lib/words.js";

/** @import { Finder } from "../../lib/dom.js" */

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
