/** Playing by keyboard. */

import { isForPage } from "../../lib/dialogs.js";
import { settings } from "../../lib/settings.js";
import { listedChoices } from "./choice.js";

/** @import { Surface } from "./picker.js" */

/** Focuses the first card for someone at a keyboard. To anyone else its ring would look like advice. @param {Surface} surface */
export function focusHand({ el, state }) {
  ((state.byKeyboard && el("hand").querySelector("button")) || el("hand")).focus({ preventScroll: true });
}

/**
 * @param {Surface} surface
 * @param {Pick<ReturnType<typeof import("./picker.js").mountPicking>, "lift" | "play" | "tap">} picker
 * @param {Record<string, () => unknown>} shortcuts what each further key does
 */
export function mountPickingKeys({ el, state, board }, picker, shortcuts) {
  /** @param {number} index among the captures on show, or else the cards in hand */
  function pressNumber(index) {
    const choices = listedChoices(state);
    if (choices.length) return choices[index] && picker.play(choices[index]);
    const [card, element] = [...board.hands[0].cards][index] ?? [];
    element?.focus();
    return card && picker.tap(card, true);
  }

  /** @param {number} step */
  function moveFocus(step) {
    const group = document.activeElement?.closest("#hand, #felt, #choices") ?? el("hand");
    const buttons = [...group.querySelectorAll("button")].filter(({ tabIndex }) => tabIndex === 0);
    const index = buttons.findIndex((button) => button.matches(":focus"));
    buttons.at((index + step) % buttons.length)?.focus();
  }

  for (const type of ["keydown", "pointerdown"]) {
    addEventListener(type, () => (state.byKeyboard = type === "keydown"), { capture: true });
  }
  addEventListener("keydown", (event) => {
    // Focus moves on after each press, so a held Enter would play card after card.
    if (event.repeat && event.key === "Enter" && event.target instanceof HTMLButtonElement)
      event.preventDefault();
    if (el("game").hidden || !isForPage(event)) return;
    const key = event.key.toLowerCase();
    if (key === "escape") picker.lift(null);
    else if (key === "arrowleft" || key === "arrowright") moveFocus(key === "arrowleft" ? -1 : 1);
    else if (!settings.keys || event.repeat) return;
    else if (/^\d$/.test(key)) pressNumber((Number(key) + 9) % 10);
    else if (Object.hasOwn(shortcuts, key)) shortcuts[key]();
    else return;
    event.preventDefault();
  });
}
