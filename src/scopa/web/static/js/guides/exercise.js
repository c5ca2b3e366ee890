/** A position of the lesson, or of an idea. Unlike at the table, the learner picks what the card takes. */

import { Board } from "../board/board.js";
import { Row } from "../board/row.js";
import { guarded } from "../lib/dialogs.js";
import { button, fill } from "../lib/dom.js";
import { sound } from "../lib/sound.js";
import { _ } from "../lib/words.js";
import { server } from "../transport/server.js";

/** @import { Feedback } from "./feedback.js" */

/** @param {HTMLElement} step @param {Feedback} feedback */
export function startExercise(step, feedback) {
  // The server has drawn the position, for readers without scripts.
  const lines = [...step.querySelectorAll("div")].filter((line) => line.matches(".line"));
  const [table, hand] = lines.map((line) =>
    [...line.children].map((card) => card.getAttribute("data-face") ?? ""),
  );
  for (const line of lines) fill(line);
  const board = new Board(new Row(lines[0]), [new Row(lines[1])], (card, inHand) => {
    if (!card || solved) return;
    if (inHand) lifted = card === lifted ? null : card;
    else if (!taken.delete(card)) taken.add(card);
    redraw();
  });
  /** @type {Set<string>} */
  const taken = new Set();
  /** @type {string | null} */
  let lifted = null;
  let solved = false;
  const play = button("", guarded(tryMove), { class: "button primary", "data-action": "try" });

  /** @param {unknown[]} cards */
  function press(cards) {
    for (const [card, element] of board.cards) element.ariaPressed = `${cards.includes(card)}`;
  }

  function redraw() {
    press([lifted, ...taken]);
    play.textContent = lifted && !taken.size ? _("Lay it down") : _("Capture");
  }

  async function tryMove() {
    if (!lifted) return feedback.say("thinking", _("First tap the card in your hand that you want to play."));
    const cards = [lifted, ...taken];
    const move = taken.size ? `${lifted}:${[...taken].join("+")}` : lifted;
    const { idea, step: name = "" } = step.dataset;
    const { right, feedback: said } = await (idea ? server.tryIdea(idea, move) : server.tryMove(name, move));
    if (!right) {
      feedback.say("thinking", said);
      feedback.reveal();
      taken.clear();
      return redraw();
    }
    solved = true;
    // The move that was judged, whatever was tapped since.
    press(cards);
    for (const element of board.cards.values()) element.toggleAttribute("disabled", true);
    sound(cards.length > table.length ? "scopa" : "gather");
    feedback.finish(said);
  }

  board.draw({ table, hands: [hand] });
  feedback.say("calm", _("Tap a card in your hand, then what it takes on the table."));
  feedback.offer(play);
  redraw();
}
