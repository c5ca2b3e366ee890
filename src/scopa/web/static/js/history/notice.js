/** A notice for any page: that the games are at risk in this browser, or that it can't keep them. */

import { guarded } from "../lib/dialogs.js";
import { button, fill, h, styleSheet } from "../lib/dom.js";
import { _ } from "../lib/words.js";
import { advice, restAdvice } from "./safety.js";

/** @import { Child } from "../lib/dom.js" */

/** @type {Promise<unknown> | undefined} */
let styles;

/** @param {HTMLElement} place @param {...Child} content */
async function show(place, ...content) {
  styles ??= styleSheet("keeping").catch(() => null);
  await styles;
  fill(place, h("div.keeping", { role: "note" }, ...content));
  place.hidden = false;
}

/** @param {HTMLElement} place @param {string} cause */
export const showFault = (place, cause) =>
  show(place, h("p", `${cause} ${_("You can play, but new matches are not kept in My games.")}`));

/** @param {HTMLElement} place stays hidden unless advice is due */
export async function showAdvice(place) {
  const text = await advice();
  if (!text) {
    place.hidden = true;
    return;
  }
  /** @param {() => Promise<unknown>} action */
  const closing = (action) =>
    guarded(async () => {
      await action();
      await showAdvice(place);
    });
  const save = async () => (await import("./export.js")).saveExport();
  await show(
    place,
    h("p", text),
    h(
      "div.row",
      button(_("Export"), closing(save)),
      button(_("Not now"), closing(restAdvice), { class: "link" }),
    ),
  );
}
