/** The captures to choose from. They lie over the page, so that nothing moves until the choice is made. */

import { h, refill } from "../../lib/dom.js";
import { moveName, takenBy } from "../../lib/names.js";
import { cardImage, chip, fan } from "../cards.js";
import { choicePlaces, isChoosing, listedChoices } from "./choice.js";
import { focusHand } from "./keys.js";

/** @import { Surface } from "./picker.js" */

const MOST_PICTURED = 3;

/** @param {Surface} surface @param {(move: string) => unknown} play @returns {() => void} draws the list */
export function mountChoiceList(surface, play) {
  const { el, state } = surface;
  const [game, choices] = [el("game"), el("choices")];

  /** Pins the layout's rows, whatever hint or notice arrives meanwhile. @param {boolean} pinned */
  function pinRows(pinned) {
    game.style.gridTemplateRows = pinned ? getComputedStyle(game).gridTemplateRows : "";
  }

  /** @param {string} move @param {boolean} pictured */
  function choiceButton(move, pictured) {
    const attributes = { type: "button", "data-move": move, "aria-label": moveName(move) };
    const taken = surface.board.table.inReadingOrder(takenBy(move));
    const cards = pictured ? fan(taken.map(cardImage)) : h("span.move", ...taken.map(chip));
    return h("button", { ...attributes, onclick: () => play(move) }, cards);
  }

  addEventListener("resize", () => {
    pinRows(false);
    pinRows(isChoosing(state));
  });

  return () => {
    const [places, listed] = [choicePlaces(state), listedChoices(state)];
    const hadFocus = choices.contains(document.activeElement);
    const pictured = places.length <= MOST_PICTURED;
    pinRows(isChoosing(state));
    game.classList.toggle("choosing", isChoosing(state));
    choices.hidden = !places.length;
    choices.classList.toggle("many", !pictured);
    refill(
      choices,
      ...places.map((move) => (listed.includes(move) ? choiceButton(move, pictured) : h("span"))),
    );
    el("cancel-choice").hidden = !isChoosing(state);
    if (hadFocus && !choices.contains(document.activeElement)) focusHand(surface);
  };
}
