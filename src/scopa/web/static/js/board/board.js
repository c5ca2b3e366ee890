/** A table and some hands. It draws the position that it is given, and knows nothing of rules or turns. */

/** @import { Row } from "./row.js" */

/** @template {Row} [Middle=Row] */
export class Board {
  /**
   * @param {Middle} table @param {Row[]} hands
   * @param {(card: string | null, inHand: boolean) => unknown} [tapped] null for a tap beside the cards
   */
  constructor(table, hands, tapped) {
    this.table = table;
    this.hands = hands;
    for (const row of [table, ...hands]) {
      row.element.dataset.zone = row === table ? "table" : "hand";
      if (tapped)
        row.element.addEventListener("click", ({ target }) => tapped(cardAt(target), row !== table));
    }
  }

  /** @param {{table: string[], hands: string[][]}} position */
  draw({ table, hands }) {
    for (const [index, row] of this.hands.entries()) row.draw(hands[index]);
    this.table.draw(table);
  }

  /** Every card's element. */
  get cards() {
    return new Map([this.table, ...this.hands].flatMap(({ cards }) => [...cards]));
  }

  /** Gives these cards a class, and takes it from the rest. @param {string} name @param {unknown[]} marked */
  mark(name, marked) {
    for (const [card, element] of this.cards) element.classList.toggle(name, marked.includes(card));
  }
}

/** @param {EventTarget | null} target */
export const cardAt = (target) =>
  (target instanceof Element && target.closest("[data-card]")?.getAttribute("data-card")) || null;
