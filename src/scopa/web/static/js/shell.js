/** What every page has: the settings and the problem report. */
import { api } from "./api.js";
import "./cards.js";
import { closeDialog, guarded, notify } from "./dialogs.js";
import { byId } from "./dom.js";
import { _ } from "./i18n.js";
import { bindSettings } from "./settings.js";

/** A page at a table keeps this up to date. @type {{table?: string, version?: number}} */
export const reportContext = {};

bindSettings(byId("settings-form", HTMLFormElement));

const report = byId("report-form", HTMLFormElement);
report.addEventListener(
  "submit",
  guarded(async () => {
    await api("POST", "/reports", { body: { text: new FormData(report).get("text"), ...reportContext } });
    report.reset();
    closeDialog("report");
    notify(_("Thank you. Your report has reached whoever runs this server."));
  }),
);
