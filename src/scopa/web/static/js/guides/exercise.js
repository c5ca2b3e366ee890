/** A position of the lesson. Unlike at the table, the learner picks what the card takes. */
import { guarded } from "../dialogs.js";
import { button } from "../dom.js";
import { _ } from "../i18n.js";
import { sound } from "../sound.js";
import { pressableCards } from "./pressable.js";

/** @param {HTMLElement} board @param {import("./tutor.js").Tutor} tutor */
export function startExercise(board, tutor) {
  const [tableGroup, handGroup] = board.children;
  /** @type {Set<string>} */
  const taken = new Set();
  /** @type {string | null} */
  let lifted = null;

  const table = pressableCards(tableGroup, (card) => {
    if (!taken.delete(card)) taken.add(card);
    redraw();
  });
  const hand = pressableCards(handGroup, (card) => {
    lifted = card === lifted ? null : card;
    redraw();
  });
  const play = button("", guarded(tryMove), { class: "button primary", "data-action": "try" });

  function redraw() {
    for (const [card, element] of [...table, ...hand])
      element.ariaPressed = `${card === lifted || taken.has(card)}`;
    play.textContent = lifted && !taken.size ? _("Lay it down") : _("Capture");
    if (lifted) tutor.reveal();
  }

  async function tryMove() {
    if (!lifted) return tutor.say("thinking", _("First tap the card in your hand that you want to play."));
    const cards = [lifted, ...taken];
    const move = taken.size ? `${lifted}:${[...taken].join("+")}` : lifted;
    const { right, feedback } = await tutor.judge("moves", { step: board.dataset.step, move });
    if (right) return solve(cards, feedback);
    tutor.say("thinking", feedback);
    taken.clear();
    redraw();
  }

  /** @param {string[]} cards those of the move that was judged, whatever was tapped since @param {string} praise */
  function solve(cards, praise) {
    for (const [card, element] of [...table, ...hand]) {
      element.ariaPressed = `${cards.includes(card)}`;
      element.toggleAttribute("disabled", true);
    }
    sound(cards.length > table.size ? "scopa" : "gather");
    tutor.finish(praise);
  }

  tableGroup.setAttribute("data-zone", "table");
  handGroup.setAttribute("data-zone", "hand");
  for (const [card, element] of [...table, ...hand]) element.dataset.card = card;
  tutor.say("calm", _("Tap a card in your hand, then what it takes on the table."));
  tutor.offer(play);
  redraw();
}
