/** The deals so far, and the earlier matches. */

import { confirmed } from "../lib/dialogs.js";
import { button, byId, fill, h, icon, refill } from "../lib/dom.js";
import { categoryName } from "../lib/names.js";
import { rulesSummary } from "../lib/rules.js";
import { _, dotted, language } from "../lib/words.js";
import { scoreLine } from "./board.js";
import { describe } from "./match.js";
import { withMatch, without } from "./notebook.js";
import { dealPoints } from "./sums.js";

/** @import { Described, Match } from "./match.js" */
/** @import { Change } from "./scorekeeper.js" */
/** @import { Marks, Row } from "./sums.js" */

const dates = new Intl.DateTimeFormat(language, { dateStyle: "medium" });

/** "Cards, Primiera, Scope 2" @param {Row[]} rows @param {Marks} marks @param {number} side */
const takings = (rows, marks, side) =>
  rows
    .filter(({ key }) => marks[key]?.[side])
    .map(({ key, kind, title }) => {
      const isCounted = kind === "tally" || kind === "run";
      return isCounted ? `${categoryName(title)}\u00a0${marks[key][side]}` : categoryName(title);
    })
    .join(", ");

/** @param {Described} match @param {(deal: number) => void} correct */
export function drawDeals({ names, rows, deals, after }, correct) {
  /** @param {Marks} marks @param {number} deal */
  function line(marks, deal) {
    const label = _("Correct deal {number}", { number: deal + 1 });
    const opener = h(
      "button.button",
      { type: "button", "aria-label": label, "data-deal": deal },
      `${deal + 1}`,
    );
    const cells = dealPoints(rows, marks, names.length).map((points, side) =>
      h(
        "td",
        after[deal] && h("b", `${after[deal][side]}`),
        ` (+${points})`,
        h("small", takings(rows, marks, side)),
      ),
    );
    return h("tr", { onclick: () => correct(deal) }, h("th", { scope: "row" }, opener), ...cells);
  }

  const lines = deals.map(line);
  if (after.length < deals.length) {
    const note = _("The match was won here. Later deals are kept, but don’t count.");
    lines.splice(after.length, 0, h("tr.ended", h("td", { colspan: names.length + 1 }, note)));
  }
  byId("deals").hidden = !deals.length;
  const heads = names.map((name) => h("th", { scope: "col" }, h("bdi", name)));
  refill(byId("deals-head"), h("tr", h("th", { scope: "col" }, h("span.unseen", _("Deal"))), ...heads));
  refill(byId("deal-list"), ...lines);
}

/** @param {Match} match @param {Change} change */
function earlierMatch(match, change) {
  const described = describe(match);
  const score = scoreLine(described);
  const about = [
    dates.format(match.played),
    rulesSummary(match.rules),
    described.winner === null && _("Unfinished"),
  ];

  function takeUp() {
    change((book) => withMatch(book, match));
    byId("next").focus();
    scrollTo(0, 0);
  }

  async function forget() {
    fill(byId("forgotten"), dotted([score, about[0]]));
    if (await confirmed(byId("forget-check", HTMLDialogElement))) change((book) => without(book, match));
  }

  return h(
    "li",
    // With the time in it, an entry is redrawn whenever its match has changed.
    { "data-played": match.played },
    button(h("span", h("strong", score), h("small", dotted(about))), takeUp, { class: "entry" }),
    button(icon("close"), forget, { class: "icon-button", "aria-label": `${_("Delete")}: ${score}` }),
  );
}

/** @param {Match[]} matches @param {Change} change */
export function drawEarlier(matches, change) {
  byId("earlier").hidden = !matches.length;
  refill(byId("earlier-list"), ...matches.map((match) => earlierMatch(match, change)));
}
