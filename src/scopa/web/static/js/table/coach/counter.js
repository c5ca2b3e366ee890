/** The card counter: what is still unseen, and how each point stands. */

import { chip } from "../../board/cards.js";
import { onPress, openDialog } from "../../lib/dialogs.js";
import { definition, fill, h } from "../../lib/dom.js";
import { cardValue, categoryName, deckWords, scoreLine } from "../../lib/names.js";
import { settings } from "../../lib/settings.js";
import { _ } from "../../lib/words.js";

/** @import { Part, Table } from "../table.js" */

/** @param {string} title @param {string[]} cards */
const unseenGroup = (title, cards) =>
  h(
    "div",
    h("dt", `${title} (${cards.length})`),
    h("dd.move", ...cards.map(chip), !cards.length && _("All seen")),
  );

/** @param {Table} table */
async function openCounter({ el, state: { latest }, transport }) {
  const { unseen, standings } = await transport.counter(settings.deck);
  const sevens = unseen.filter((card) => cardValue(card) === 7);
  const coins = unseen.filter((card) => card.endsWith("d"));
  const others = unseen.filter((card) => !sevens.includes(card) && !coins.includes(card));
  fill(
    el("unseen"),
    unseenGroup(_("Sevens"), sevens),
    unseenGroup(categoryName("coins"), coins),
    unseenGroup(_("Other cards"), others),
  );
  const rows = standings.map(({ category, counts, text }) => {
    const counted = latest && deckWords().sheet[category].counted && counts.some(Boolean);
    const figures = counted ? ` (${scoreLine(latest, counts)})` : "";
    return definition(categoryName(category) + figures, text);
  });
  fill(el("standings"), ...rows);
  openDialog(el("counter"));
}

/** @param {Table} table @returns {Part} */
export function mountCounter(table) {
  for (const id of ["hint-counter", "menu-counter"]) onPress(table.el(id), () => openCounter(table));
  return {
    draw({ view }) {
      table.el("menu-counter").hidden = !view.coached || view.seat === null || view.phase !== "playing";
    },
  };
}
