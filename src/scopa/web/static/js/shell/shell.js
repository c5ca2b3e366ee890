/** What every page has: the settings, the deck, dialogs and the problem report. */

import { showDeck } from "../board/cards.js";
import { watchDialogs } from "../lib/dialogs.js";
import { byId } from "../lib/dom.js";
import { watchDoubleTaps } from "../lib/double_tap.js";
import { isKept, isStaticSite } from "../lib/keeping.js";
import { bindSettings, loadSettings, watchSettings } from "../lib/settings.js";
import { finishLinks } from "./links.js";
import { mountReport } from "./report.js";

/** Call it first. @param {() => import("./report.js").Place} [where] what a problem report is about */
export function startShell(where) {
  loadSettings();
  watchSettings(showDeck);
  watchDialogs();
  watchDoubleTaps();
  finishLinks();
  bindSettings(byId("settings-form", HTMLFormElement));
  if (!isStaticSite) mountReport(where);
  if (isKept() && navigator.serviceWorker)
    import("./copy.js").then(({ startCopy }) => startCopy(), console.warn);
  // For early_tap.js, once the caller has mounted its screen too.
  queueMicrotask(() => dispatchEvent(new Event("scopa:started")));
}
