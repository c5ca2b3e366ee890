/** Cards in flight: dealing, playing, gathering, and the flourish for a scopa. */

import { h, hops } from "../lib/dom.js";
import { splitMove } from "../lib/names.js";
import { sound } from "../lib/sound.js";
import { cardBack, cardImage } from "./cards.js";
import { putAt } from "./spread.js";

/** @import { Board } from "./board.js" */
/** @import { Pace } from "./pace.js" */
/** @import { Spread } from "./spread.js" */

const SMALL_CARD = 26;

/** @typedef {{x: number, y: number, width: number}} Spot the middle of a card, and its width */

/** @param {Element} element @param {number} [width] @returns {Spot} */
function spotOf(element, width) {
  const box = element.getBoundingClientRect();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2, width: width ?? box.width };
}

/** @param {Element} holder the stock or a pile */
const stackSpot = (holder) => spotOf(holder.querySelector(".stack-of-cards") ?? holder, SMALL_CARD);

/** The transform that shows a card at another spot. @param {Element} card @param {Spot} spot */
function displaced(card, { x, y, width }) {
  const home = spotOf(card);
  return `translate(${x - home.x}px, ${y - home.y}px) scale(${width / home.width})`;
}

/** @param {Pace} pace @param {HTMLElement} card @param {Spot} from @param {boolean} turnOver */
async function flyIn(pace, card, from, turnOver, delay = 0) {
  const start = displaced(card, from);
  if (!turnOver) return pace.animate(card, [{ transform: start }, { transform: "none" }], 220, delay);
  // The card narrows to its edge half-way, which is when its back gives way to its face.
  const back = card.appendChild(cardBack());
  back.classList.add("turning");
  const home = spotOf(card);
  const halfWay = {
    x: (from.x + home.x) / 2,
    y: (from.y + home.y) / 2,
    width: (from.width + home.width) / 2,
  };
  const edgeOn = `${displaced(card, halfWay)} scaleX(0.02)`;
  pace.animate(
    back,
    [{ opacity: 1 }, { opacity: 1, offset: 0.5 }, { opacity: 0, offset: 0.5 }, { opacity: 0 }],
    300,
    delay,
  );
  const keyframes = [
    { transform: `${start} scaleX(1)`, opacity: 0 },
    { opacity: 1, offset: 0.05 },
    { transform: edgeOn, offset: 0.5 },
  ];
  await pace.animate(card, [...keyframes, { transform: "translate(0, 0) scale(1) scaleX(1)" }], 300, delay);
  back.remove();
}

/** A picture of a card that is not part of the table. @param {Spread} table @param {string} card */
function ghost(table, card) {
  const element = cardImage(card);
  element.classList.add("ghost");
  element.setAttribute("aria-hidden", "true");
  return table.element.appendChild(element);
}

/**
 * Flies copies to the pile, so the table itself can be redrawn at once.
 * @param {Spread} table @param {HTMLElement[]} cards @param {Element} pile
 */
function gather(table, cards, pile) {
  if (table.pace.hurried) return;
  sound("gather");
  cards.forEach(async (card, index) => {
    const copy = ghost(table, card.dataset.face ?? "");
    copy.style.cssText = card.style.cssText;
    const transform = displaced(copy, stackSpot(pile));
    const keyframes = [{ transform: "none" }, { opacity: 1, offset: 0.85 }, { transform, opacity: 0 }];
    await table.pace.animate(copy, keyframes, 320, index * 25);
    copy.remove();
  });
}

/** @param {Spread} table @param {string[]} cards */
function outline(table, cards) {
  const elements = cards.flatMap((card) => table.cards.get(card) ?? []);
  for (const element of elements) element.classList.add("taken");
  return elements;
}

/** @param {Spread} table @param {string} cry */
export function flourish(table, cry) {
  sound("scopa");
  const banner = h("div.flourish", { "aria-hidden": "true" }, hops("broom"), cry);
  table.element.append(banner);
  setTimeout(() => banner.remove(), 1100);
}

/**
 * @param {Board<Spread>} board @param {Element} stock @param {Iterable<Element>} hiddenHands
 * @param {boolean} opening the table's cards are dealt too
 */
export function showDealing({ table, hands }, stock, hiddenHands, opening) {
  const { pace } = table;
  if (pace.hurried) return;
  sound("deal");
  const cards = (opening ? [table, ...hands] : hands).flatMap((row) => [...row.cards.values()]);
  const [from, step] = [stackSpot(stock), Math.min(55, 350 / cards.length)];
  for (const [index, card] of cards.entries()) flyIn(pace, card, from, true, index * step);
  for (const held of hiddenHands) {
    pace.animate(held, [{ transform: displaced(held, from), opacity: 0 }, { transform: "none" }], 320);
  }
}

/** @typedef {{move: string, scopa: boolean, cry: string, player: Element, pile: Element}} ShownPlay a hidden card comes from `player` */

/** Where a card sets out from. @param {Board<Spread>} board @param {ShownPlay} play @param {() => void} release */
function pickUp({ table, cards }, { move, player }, release) {
  const inHand = cards.get(splitMove(move).card);
  const from = inHand ? spotOf(inHand) : spotOf(player, SMALL_CARD);
  if (!table.pace.hurried) sound("play");
  release();
  return { from, hidden: !inHand };
}

/**
 * The first half of a capture: the card comes to rest beside what it takes.
 * @param {Board<Spread>} board @param {ShownPlay} play @param {() => void} release
 */
export async function showCapture(board, play, release) {
  const [{ table }, { card, taken }] = [board, splitMove(play.move)];
  const { from, hidden } = pickUp(board, play, release);
  const played = ghost(table, card);
  played.classList.add("capturing");
  putAt(played, table.restingPlace(taken[0]));
  const captured = outline(table, taken);
  await flyIn(table.pace, played, from, hidden);
  return { played, captured, hidden };
}

/**
 * @param {Board<Spread>} board @param {ShownPlay} play
 * @param {() => void} release takes the card out of its hand
 * @param {() => void} settle draws the table as the play leaves it
 */
export async function showPlay(board, play, release, settle) {
  const [{ table }, { card, taken }] = [board, splitMove(play.move)];
  const { pace } = table;
  if (!taken.length) {
    const { from, hidden } = pickUp(board, play, release);
    settle();
    await flyIn(pace, /** @type {HTMLElement} */ (table.cards.get(card)), from, hidden);
    return pace.wait(hidden ? 120 : 180);
  }
  const { played, captured, hidden } = await showCapture(board, play, release);
  await pace.wait(hidden ? 700 : 90);
  gather(table, [...captured, played], play.pile);
  played.remove();
  settle();
  if (play.scopa) flourish(table, play.cry);
  await pace.wait(hidden ? 40 : 150);
}

/** Cards that go to a pile with no play. @param {Board<Spread>} board @param {string[]} cards @param {Element} pile */
export async function showLeftovers({ table }, cards, pile) {
  await table.pace.wait(300);
  const leftovers = outline(table, cards);
  await table.pace.wait(900);
  gather(table, leftovers, pile);
}
