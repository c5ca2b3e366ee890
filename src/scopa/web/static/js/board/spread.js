/** Cards spread over a table of any size. Each keeps its place while others come and go. */

import { styled } from "../lib/dom.js";
import { arrange, freeCell, gridFor } from "./grid.js";
import { Row } from "./row.js";

/** @import { Point } from "./grid.js" */
/** @import { Pace } from "./pace.js" */

/** @param {HTMLElement} card @param {Point} point */
export const putAt = (card, { x, y }) => styled(card, { "--x": `${x}px`, "--y": `${y}px` });

export class Spread extends Row {
  /** @type {Map<string, Point>} */
  #places = new Map();
  #grid = gridFor(0, 0, 0);
  #width = 0;
  /** How many cells to keep empty, if the cards can afford it. */
  spare = 0;

  /** @param {HTMLElement} element @param {Pace} pace */
  constructor(element, pace) {
    super(element);
    this.pace = pace;
    new ResizeObserver(() => this.draw([...this.#places.keys()])).observe(element);
  }

  /** @param {string[]} cards */
  draw(cards) {
    const [before, old, { clientWidth, clientHeight }] = [this.#places, this.#grid, this.element];
    const unchanged = cards.length === before.size && clientWidth === this.#width;
    this.#width = clientWidth;
    this.#grid = gridFor(
      cards.length,
      clientWidth,
      clientHeight,
      unchanged ? old.rows : undefined,
      this.spare,
    );
    const scale = this.#grid.card / old.card;
    const scaled = new Map([...before].map(([card, { x, y }]) => [card, { x: x * scale, y: y * scale }]));
    this.#places = arrange(this.#grid, cards, scaled);
    this.element.style.setProperty("--card", `${this.#grid.card}px`);
    this.keep([...this.#places.keys()]);
    for (const [card, element] of this.cards) {
      const place = /** @type {Point} */ (this.#places.get(card));
      const { x, y } = before.get(card) ?? place;
      putAt(element, place);
      if (x !== place.x || y !== place.y) this.pace.slide(element, x - place.x, y - place.y, 160);
    }
  }

  /** Row by row, from the left. @param {string[]} cards */
  inReadingOrder(cards) {
    const at = (/** @type {string} */ card) => this.#places.get(card) ?? { x: 0, y: 0 };
    return cards.toSorted((a, b) => at(a).y - at(b).y || at(a).x - at(b).x);
  }

  /** Up to `count` empty cells, nearest the middle first. @param {number} count */
  freePlaces(count) {
    const taken = [...this.#places.values()];
    return this.#grid.cells.filter((cell) => !taken.includes(cell)).slice(0, count);
  }

  /** Where a capturing card rests: beside what it takes, or over its edge on a full table. @param {string} taken */
  restingPlace(taken) {
    const { x, y } = this.#places.get(taken) ?? { x: 0, y: 0 };
    const { card } = this.#grid;
    return freeCell(this.#grid, this.#places.values(), { x, y }) ?? { x: x + card / 3, y: y + card / 2 };
  }
}
