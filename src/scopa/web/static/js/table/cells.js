/** Where the table's cards lie: a grid whose cells they keep for as long as the grid lasts. */

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{card: number, columns: number, rows: number, cells: Point[]}} Grid cells nearest the middle first */

const USUAL_MOST = 8;
const ASPECT = 1.6;
const WIDEST_CARD = 132;

/** @param {Point} a @param {Point} b */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/**
 * The grid with the largest cards that holds `count` of them. Cells are offsets from the table's middle.
 * @param {number} count @param {number} width @param {number} height
 * @returns {Grid}
 */
export function gridFor(count, width, height) {
  const needed = Math.max(count, USUAL_MOST);
  const gap = needed > USUAL_MOST ? 4 : Math.max(6, Math.min(width, height) / 40);
  let [card, columns, rows] = [0, needed, 1];
  for (let down = 1; down <= needed; down += 1) {
    const across = Math.ceil(needed / down);
    const fits = Math.min((width + gap) / across - gap, ((height + gap) / down - gap) / ASPECT, WIDEST_CARD);
    if (fits > card) [card, columns, rows] = [fits, across, down];
  }
  card = Math.floor(card * 10) / 10;
  const cells = Array.from({ length: columns * rows }, (_cell, index) => ({
    x: ((index % columns) - (columns - 1) / 2) * (card + gap),
    y: (Math.floor(index / columns) - (rows - 1) / 2) * (card * ASPECT + gap),
  }));
  const middle = { x: 0, y: 0 };
  return { card, columns, rows, cells: cells.sort((a, b) => distance(a, middle) - distance(b, middle)) };
}

/** @param {Grid} grid @param {Iterable<Point>} occupied @param {Point} wish @returns {Point | undefined} */
export function freeCell(grid, occupied, wish = { x: 0, y: 0 }) {
  const used = [...occupied];
  const free = grid.cells.filter((cell) => !used.some((point) => distance(point, cell) < 1));
  return free.sort((a, b) => distance(a, wish) - distance(b, wish))[0];
}

/**
 * Each card keeps its cell, or takes the nearest one when the grid has changed. New cards come last.
 * @param {Grid} grid @param {string[]} cards @param {Map<string, Point>} before
 */
export function arrange(grid, cards, before) {
  /** @type {Map<string, Point>} */
  const places = new Map();
  for (const card of cards.toSorted((a, b) => Number(before.has(b)) - Number(before.has(a)))) {
    places.set(card, /** @type {Point} */ (freeCell(grid, places.values(), before.get(card))));
  }
  return places;
}
