/** Cards in flight: dealing, playing, gathering, and the flourish for a scopa. */
import { cardBack, cardImage } from "../cards.js";
import { byId, h, hops } from "../dom.js";
import { sideOf, splitMove } from "../names.js";
import { sound } from "../sound.js";
import { felt, put, restingPlace, tableCards } from "./felt.js";
import { handCards } from "./hand.js";
import { pileElement } from "./hud.js";
import { animate, isHurried, wait } from "./pace.js";
import { seatElement } from "./portraits.js";

/** @import { Play, View } from "../types.js" */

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

/** @param {HTMLElement} card @param {Spot} from @param {boolean} turnOver */
async function flyIn(card, from, turnOver, delay = 0) {
  const start = displaced(card, from);
  if (!turnOver) return animate(card, [{ transform: start }, { transform: "none" }], 220, delay);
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
  animate(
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
  await animate(card, [...keyframes, { transform: "translate(0, 0) scale(1) scaleX(1)" }], 300, delay);
  back.remove();
}

/** A picture of a card that lies on the felt without being part of the table. @param {string} card */
function ghost(card) {
  const element = cardImage(card);
  element.classList.add("ghost");
  element.setAttribute("aria-hidden", "true");
  return felt.appendChild(element);
}

/** Flies copies to the pile, so the table itself can be redrawn at once. @param {HTMLElement[]} cards @param {Element} pile */
function gather(cards, pile) {
  if (isHurried()) return;
  sound("gather");
  cards.forEach(async (card, index) => {
    const copy = ghost(card.dataset.face ?? "");
    copy.style.cssText = card.style.cssText;
    const transform = displaced(copy, stackSpot(pile));
    await animate(
      copy,
      [{ transform: "none" }, { opacity: 1, offset: 0.85 }, { transform, opacity: 0 }],
      320,
      index * 25,
    );
    copy.remove();
  });
}

/** @param {string[]} cards */
function outline(cards) {
  const elements = cards.flatMap((card) => tableCards.get(card) ?? []);
  for (const element of elements) element.classList.add("taken");
  return elements;
}

function flourish() {
  sound("scopa");
  const banner = h("div", { class: "flourish", "aria-hidden": "true" }, hops("broom"), "Scopa!");
  felt.append(banner);
  setTimeout(() => banner.remove(), 1100);
}

/** @param {boolean} opening the table's cards are dealt too */
export function showDealing(opening) {
  if (isHurried()) return;
  sound("deal");
  const cards = [...(opening ? tableCards.values() : []), ...handCards.values()];
  const step = Math.min(55, 350 / cards.length);
  for (const [index, card] of cards.entries()) flyIn(card, stackSpot(byId("stock")), true, index * step);
  for (const held of document.querySelectorAll(".seat:not([hidden]) .held")) {
    animate(
      held,
      [{ transform: displaced(held, stackSpot(byId("stock"))), opacity: 0 }, { transform: "none" }],
      320,
    );
  }
}

/**
 * @param {View} view @param {Play} play
 * @param {() => void} release takes the card out of its player's hand
 * @param {() => void} settle draws the table as the play leaves it
 */
export async function showPlay(view, { seat, move, scopa }, release, settle) {
  const { card, taken } = splitMove(move);
  const inHand = handCards.get(card);
  const from = inHand ? spotOf(inHand) : spotOf(seatElement(view, seat), SMALL_CARD);
  if (!isHurried()) sound("play");
  release();
  if (!taken.length) {
    settle();
    await flyIn(/** @type {HTMLElement} */ (tableCards.get(card)), from, !inHand);
    return wait(inHand ? 180 : 120);
  }
  const played = ghost(card);
  played.classList.add("capturing");
  put(played, restingPlace(taken[0]));
  const prey = outline(taken);
  await flyIn(played, from, !inHand);
  await wait(inHand ? 90 : 700);
  gather([...prey, played], pileElement(view, sideOf(view, seat)));
  played.remove();
  settle();
  if (scopa) flourish();
  await wait(inHand ? 150 : 40);
}

/** @param {View} view of a deal that is over */
export async function showLeftovers(view) {
  const { side = null, cards = [] } = view.result?.leftovers ?? {};
  if (side === null || !cards.length) return;
  await wait(300);
  const leftovers = outline(cards);
  await wait(900);
  gather(leftovers, pileElement(view, side));
}
