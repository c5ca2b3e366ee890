/** The cards on the table. */
import { cardButton } from "../cards.js";
import { byId } from "../dom.js";
import { arrange, freeCell, gridFor } from "./cells.js";
import { animate } from "./pace.js";

/** @import { Point } from "./cells.js" */

export const felt = byId("felt");

/** @type {Map<string, HTMLElement>} */
export const tableCards = new Map();
/** @type {Map<string, Point>} */
let places = new Map();
let grid = gridFor(0, 0, 0);
let drawnWidth = 0;

/** @param {HTMLElement} element @param {Point} point */
export function put(element, { x, y }) {
  element.style.setProperty("--x", `${x}px`);
  element.style.setProperty("--y", `${y}px`);
}

/** @param {string[]} cards */
export function drawTable(cards) {
  const [before, oldGrid] = [places, grid];
  const unchanged = cards.length === before.size && felt.clientWidth === drawnWidth;
  drawnWidth = felt.clientWidth;
  grid = gridFor(cards.length, drawnWidth, felt.clientHeight, unchanged ? oldGrid.rows : undefined);
  const scale = grid.card / oldGrid.card;
  places = arrange(
    grid,
    cards,
    new Map([...before].map(([card, { x, y }]) => [card, { x: x * scale, y: y * scale }])),
  );
  felt.style.setProperty("--card", `${grid.card}px`);
  for (const [card, element] of tableCards) {
    if (places.has(card)) continue;
    element.remove();
    tableCards.delete(card);
  }
  for (const [card, place] of places) {
    const element = tableCards.get(card) ?? felt.appendChild(cardButton(card, { "data-card": card }));
    tableCards.set(card, element);
    put(element, place);
    const { x, y } = before.get(card) ?? place;
    if (x === place.x && y === place.y) continue;
    animate(
      element,
      [{ transform: `translate(${x - place.x}px, ${y - place.y}px)` }, { transform: "none" }],
      160,
    );
  }
}

/** Where a capturing card rests while everyone looks: beside its prey, or over the edge of a full table. */
export function restingPlace(/** @type {string} */ prey) {
  const beside = places.get(prey) ?? { x: 0, y: 0 };
  return (
    freeCell(grid, places.values(), beside) ?? { x: beside.x + grid.card / 3, y: beside.y + grid.card / 2 }
  );
}

new ResizeObserver(() => drawTable([...places.keys()])).observe(felt);
