/** The dialog in which a deal is scored or corrected. */

import { primieraPicker } from "../counting/primiera_picker.js";
import { confirmed, notify, onPress, openDialog } from "../lib/dialogs.js";
import { button, byId, fill, h } from "../lib/dom.js";
import { categoryName } from "../lib/names.js";
import { _, listed } from "../lib/words.js";
import { describe } from "./match.js";
import { notebook, withDeals } from "./notebook.js";
import { rowControl } from "./rows.js";
import { awardedTo, dealPoints, unmarked } from "./sums.js";

/** @import { Marks, Row } from "./sums.js" */

/** @param {import("./scorekeeper.js").Change} change */
export function mountMarking(change) {
  const dialog = byId("marking", HTMLDialogElement);
  let match = describe(notebook.read().match);
  let deal = 0;
  /** @type {Marks} */
  let marks = {};
  /** By row. @type {import("./rows.js").Control[]} */
  let controls = [];
  /** @type {import("../counting/primiera_picker.js").Winner} */
  let counted;

  const isNext = () => deal === match.deals.length;
  const startCount = primieraPicker((winner) => {
    counted = winner;
    byId("use-count", HTMLButtonElement).disabled = winner === undefined;
  });

  function draw() {
    for (const [place, { key }] of match.rows.entries()) controls[place].show(marks[key]);
    const points = dealPoints(match.rows, marks, match.names.length).join("–");
    fill(byId("save-deal"), _("Save"), h("b", points));
  }

  /** @param {Row} row @param {number[]} points */
  function mark({ key }, points) {
    marks = { ...marks, [key]: points };
    if (isNext()) change((book) => ({ ...book, draft: marks }));
    draw();
  }

  /** @param {Row} row */
  async function countPrimiera(row) {
    startCount(match.names);
    if (!(await confirmed(byId("counting", HTMLDialogElement)))) return;
    mark(row, awardedTo(match.names.length, counted ?? null, row.points[0]));
  }

  /** @param {Row} row */
  function control(row) {
    const made = rowControl(row, match.names, (points) => mark(row, points));
    if (row.key === "primiera") {
      const attributes = { class: "link", id: "count-primiera" };
      made.element.append(
        button(_("In doubt? Count it from the cards"), () => countPrimiera(row), attributes),
      );
    }
    return made;
  }

  /** Puts these in the deal's place: itself, or nothing. @param {...Marks} replacement */
  function finish(...replacement) {
    const deals = [...match.deals];
    deals.splice(deal, 1, ...replacement);
    change((book) => withDeals(isNext() ? { ...book, draft: {} } : book, deals));
    dialog.close();
    // The button that opened the dialog has been redrawn.
    const opener = document.querySelector(`[data-deal="${deal}"]`);
    (!isNext() && opener instanceof HTMLElement ? opener : byId("next")).focus();
  }

  onPress(byId("delete-deal"), () => finish());
  onPress(byId("save-deal"), () => {
    const missing = unmarked(match.rows, marks);
    if (!missing.length) return finish(marks);
    notify(_("Still to mark: {rows}.", { rows: listed(missing.map(({ title }) => categoryName(title))) }));
    controls[match.rows.indexOf(missing[0])].element.querySelector("input")?.focus();
  });

  return {
    /** @param {number} index of a deal so far, or of the next */
    open(index) {
      const book = notebook.read();
      match = describe(book.match);
      deal = index;
      marks = match.deals[deal] ?? book.draft;
      controls = match.rows.map(control);
      dialog.dataset.sides = `${match.names.length}`;
      dialog.querySelector(".toast")?.remove();
      fill(byId("marking-title"), _("Deal {number}", { number: deal + 1 }));
      fill(byId("marks"), ...controls.map(({ element }) => element));
      byId("delete-deal").hidden = isNext();
      draw();
      openDialog(dialog);
    },
  };
}
