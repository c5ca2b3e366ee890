/** Cards side by side, laid out by the style sheet. A card keeps its element for as long as it stays. */

import { h } from "../lib/dom.js";
import { cardButton, cardImage } from "./cards.js";

/** @import { Pace } from "./pace.js" */

/**
 * @typedef {object} RowOptions
 * @property {boolean} [pictures] cards to look at, not to press
 * @property {boolean} [fanned] the element is a `.fan`
 * @property {Pace} [pace] without one, cards jump to their places
 * @property {() => void} [refocus] called when a change leaves the row's focus on no card
 */

export class Row {
  /** @type {Map<string, HTMLElement>} */
  cards = new Map();

  /** @param {HTMLElement} element @param {RowOptions} [options] */
  constructor(element, options = {}) {
    this.element = element;
    this.options = options;
  }

  /** Removes the cards that have gone, and adds the new ones at the end. @param {string[]} cards */
  keep(cards) {
    const { pictures, fanned } = this.options;
    const before = this.cards;
    for (const [card, element] of before) if (!cards.includes(card)) this.#slot(element).remove();
    this.cards = new Map();
    for (const card of cards) {
      const element = before.get(card) ?? (pictures ? cardImage(card) : cardButton(card));
      element.dataset.card = card;
      this.cards.set(card, element);
      if (!before.has(card)) this.element.append(fanned ? h("span", element) : element);
    }
  }

  /** @param {HTMLElement} card */
  #slot = (card) => (this.options.fanned && card.parentElement) || card;

  /** @param {string[]} cards */
  draw(cards) {
    if (cards.join() === [...this.cards.keys()].join()) return;
    const { pace, refocus } = this.options;
    const focused = this.element.contains(document.activeElement);
    const before = [...this.cards.values()].map((card) => ({ card, old: card.getBoundingClientRect() }));
    this.keep(cards);
    [...this.cards.values()].map(this.#slot).forEach((slot, index) => {
      if (this.element.children[index] !== slot) this.element.children[index].before(slot);
    });
    for (const { card, old } of before.filter(({ card }) => card.isConnected)) {
      const now = card.getBoundingClientRect();
      pace?.slide(card, old.x - now.x, old.y - now.y, 200);
    }
    if (focused && !this.element.contains(document.activeElement?.parentNode ?? null)) refocus?.();
  }
}
