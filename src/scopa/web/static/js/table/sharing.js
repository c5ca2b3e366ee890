/** Handing a link to someone, with whatever this browser has for it. */
import { notify } from "../dialogs.js";
import { byId } from "../dom.js";
import { _ } from "../i18n.js";

/** @param {string} id of the field that holds the link; its button is `${id}-copy` */
export function offerCopy(id) {
  const field = byId(id, HTMLInputElement);
  field.addEventListener("focus", () => field.select());
  byId(`${id}-copy`).addEventListener("click", () => {
    field.select();
    // The clipboard API is missing on plain HTTP, which is how friends on one network arrive.
    notify(document.execCommand("copy") ? _("Link copied.") : _("The link is selected: copy it from here."));
  });
  return field;
}
