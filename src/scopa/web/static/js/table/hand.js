/** The cards in the player's hand. Focus stays here as they come and go. */
import { cardButton } from "../cards.js";
import { byId } from "../dom.js";
import { animate } from "./pace.js";

export const hand = byId("hand");

/** @type {Map<string, HTMLElement>} */
export const handCards = new Map();

let byKeyboard = false;
for (const type of ["keydown", "pointerdown"]) {
  addEventListener(type, () => (byKeyboard = type === "keydown"), { capture: true });
}

/** Focuses the first card for someone at a keyboard. To anyone else its ring would look like advice. */
export function focusHand() {
  ((byKeyboard && hand.querySelector("button")) || hand).focus({ preventScroll: true });
}

/** @param {string[]} cards */
export function drawHand(cards) {
  if (cards.join() === [...handCards.keys()].join()) return;
  const focused = hand.contains(document.activeElement);
  const before = new Map([...handCards].map(([card, element]) => [card, element.getBoundingClientRect()]));
  const elements = cards.map((card) => handCards.get(card) ?? cardButton(card, { "data-card": card }));
  for (const element of handCards.values()) if (!elements.includes(element)) element.remove();
  handCards.clear();
  elements.forEach((element, index) => {
    if (hand.children[index] !== element) hand.insertBefore(element, hand.children[index] ?? null);
    handCards.set(cards[index], element);
  });
  for (const [card, element] of handCards) {
    const [old, now] = [before.get(card), element.getBoundingClientRect()];
    if (!old) continue;
    const transform = `translate(${old.x - now.x}px, ${old.y - now.y}px)`;
    animate(element, [{ transform }, { transform: "none" }], 200);
  }
  if (focused && !elements.some((element) => element === document.activeElement)) focusHand();
}
