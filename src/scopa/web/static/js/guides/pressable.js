/** Turning the server's pictures of cards into buttons that stay down. */
import { cardButton } from "../cards.js";

/**
 * @param {Element} holder
 * @param {(card: string) => unknown} press
 * @returns {Map<string, HTMLElement>} the buttons, by card
 */
export function pressableCards(holder, press) {
  const buttons = new Map();
  for (const picture of holder.querySelectorAll("[data-face]")) {
    const card = picture.getAttribute("data-face") ?? "";
    buttons.set(card, cardButton(card, { "aria-pressed": "false", onclick: () => press(card) }));
    picture.replaceWith(buttons.get(card));
  }
  return buttons;
}
