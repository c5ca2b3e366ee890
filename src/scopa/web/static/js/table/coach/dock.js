/** The coach's own place beside the table. Its size never depends on what it says, so nothing else moves. */

import { h, icon } from "../../lib/dom.js";
import { _ } from "../../lib/words.js";

/** @import { Attributes, Child } from "../../lib/dom.js" */
/** @import { Table } from "../table.js" */

/** A small button with a picture above its name. @param {string} picture @param {string} name @param {Attributes} attributes */
export const tool = (picture, name, attributes) =>
  h("button", { type: "button", class: "tool", ...attributes }, icon(picture), h("span", name));

/** @param {string} id @param {string} title @param {...Child} body */
export const dialog = (id, title, ...body) =>
  h(
    "dialog",
    { id, class: "paper beside", "aria-labelledby": `${id}-title` },
    h("div.dialog-head", h("h2", { id: `${id}-title` }, title), closer({ "data-close": true })),
    h("div.dialog-body.stack", { tabindex: 0, role: "group", "aria-labelledby": `${id}-title` }, ...body),
  );

/** @param {Attributes} attributes */
const closer = (attributes) =>
  h(
    "button",
    { type: "button", class: "icon-button", "aria-label": _("Close"), ...attributes },
    icon("close"),
  );

/** @param {string} id @param {string} name */
const action = (id, name, kind = "button") => h("button", { type: "button", id, class: kind }, name);

/** @param {Table} table */
export function addDock({ el }) {
  const dock = h(
    "section.coach",
    { id: "coach", "aria-label": _("Coach") },
    h("div.counter", h("h2", _("Still unseen")), h("div", { id: "unseen", role: "img" })),
    h("dl", { id: "standings", tabindex: 0, "aria-label": _("How the points stand") }),
    h("div.hint.paper", { id: "hint", hidden: true }, h("div", { id: "hint-text", tabindex: 0 })),
    h(
      "div.hint-actions",
      h("p", { id: "coach-note" }),
      action("why-not", ""),
      tool("figures", _("Figures"), { id: "hint-figures", "data-open": "compare" }),
      closer({ id: "hint-close" }),
      action("try-again", _("Try again"), "button primary"),
      action("play-anyway", _("Play it anyway")),
    ),
    tool("settings", "", { id: "coach-mode", "data-open": "coaching" }),
  );
  el("felt").parentElement?.after(dock);
  el("game").classList.add("coached");
}
