/** Where the table's cards lie: a grid whose cells they keep for as long as the grid lasts. */

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{card: number, columns: number, rows: number, cells: Point[]}} Grid cells nearest the middle first */

const OPENING = 4;
const USUAL_MOST = 8;
const ASPECT = 1.6;
const SMALLEST_TARGET = 44;
const SMALL_CARD = 48;
const LARGE_CARD = 72;
const WIDEST_CARD = 132;

/** @param {Point} a @param {Point} b */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/**
 * The grid with the largest cards that holds `count` of them. Cells are offsets from the table's middle.
 * @param {number} count @param {number} width @param {number} height
 * @param {number} [keptRows] a shape to keep if it still serves, so that cards don't swap under a finger
 * @param {number} [spare] cells to keep empty, as long as the cards stay large enough to tap
 * @returns {Grid}
 */
export function gridFor(count, width, height, keptRows, spare = 0) {
  const spacious = spare ? gridFor(count + spare, width, height, keptRows) : null;
  if (spacious && spacious.card >= SMALLEST_TARGET) return spacious;
  const roomy = gridOf(Math.max(count, USUAL_MOST), width, height, keptRows);
  // Beside the coach on a short screen, spare cells would cost the cards their legibility.
  return roomy.card >= SMALL_CARD ? roomy : gridOf(Math.max(count, OPENING), width, height, keptRows);
}

/** @param {number} needed @param {number} width @param {number} height @param {number} [keptRows] @returns {Grid} */
function gridOf(needed, width, height, keptRows) {
  const gap = Math.max(4, Math.floor(Math.min(width, height) / (needed > USUAL_MOST ? 60 : 40)));
  /** @param {number} down */
  const widthWith = (down) =>
    Math.min(
      (width + gap) / Math.ceil(needed / down) - gap,
      ((height + gap) / down - gap) / ASPECT,
      WIDEST_CARD,
    );
  let rows = 1;
  for (let down = 2; down <= needed; down += 1) {
    // Long rows read best, so once cards are large a further row has to make them much larger.
    if (widthWith(down) > widthWith(rows) * (widthWith(rows) >= LARGE_CARD ? 1.3 : 1)) rows = down;
  }
  if (keptRows && widthWith(keptRows) >= Math.max(SMALLEST_TARGET, 0.7 * widthWith(rows))) rows = keptRows;
  const columns = Math.ceil(needed / rows);
  const card = Math.max(1, Math.floor(widthWith(rows) * 10) / 10);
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
