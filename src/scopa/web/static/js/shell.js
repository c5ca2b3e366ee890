/** What every page has: the settings, the deck, dialogs and the problem report. */

import { showDeck } from "./board/cards.js";
import { guarded, notify, watchDialogs } from "./lib/dialogs.js";
import { byId } from "./lib/dom.js";
import { bindSettings, loadSettings, watchSettings } from "./lib/settings.js";
import { _ } from "./lib/words.js";
import { server } from "./transport/server.js";

/** Call it first. @param {() => Omit<Api["NewReport"], "text">} [where] the table that a report is about */
export function startShell(where) {
  loadSettings();
  watchSettings(showDeck);
  watchDialogs();
  bindSettings(byId("settings-form", HTMLFormElement));
  const form = byId("report-form", HTMLFormElement);
  const send = guarded(async () => {
    await server.report({ text: `${new FormData(form).get("text")}`, ...where?.() });
    form.reset();
    form.closest("dialog")?.close();
    notify(_("Thank you. Your report has reached whoever runs this server."));
  });
  form.addEventListener("submit", send);
}
