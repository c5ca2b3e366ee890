/** "Keep on this device": the offer, its progress, and the way to remove the copy. */

import { onPress } from "../lib/dialogs.js";
import { byId } from "../lib/dom.js";
import { keepCopy, removeCopy, startCopy, watchCopy } from "../shell/copy.js";

/** Each part names the states in which it shows. @param {HTMLElement} place @param {string} state */
function show(place, state) {
  for (const part of place.querySelectorAll("[data-when]")) {
    part.toggleAttribute("hidden", !part.getAttribute("data-when")?.split(" ").includes(state));
  }
}

/** @param {HTMLElement} place */
export async function mountCopy(place) {
  if (!navigator.serviceWorker) return show(place, isSecureContext ? "unable" : "insecure");
  byId("copy-keep").addEventListener("click", () => {
    // The button is about to go.
    place.focus();
    keepCopy();
  });
  onPress(byId("copy-remove"), removeCopy);
  await startCopy();
  watchCopy(({ state, done }) => {
    show(place, state);
    byId("copy-progress", HTMLProgressElement).value = done;
  });
}
