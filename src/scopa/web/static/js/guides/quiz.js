/** The lesson's count: the learner gives each point to a side. */

import { guarded } from "../lib/dialogs.js";
import { button, h } from "../lib/dom.js";
import { categoryName } from "../lib/names.js";
import { watchSettings } from "../lib/settings.js";
import { _ } from "../lib/words.js";
import { server } from "../transport/server.js";

/** @import { Feedback } from "./feedback.js" */

/** @param {HTMLElement} step @param {Feedback} feedback */
export function startQuiz(step, feedback) {
  const open = ["cards", "coins", "settebello", "primiera"];
  const question = h("strong", { "aria-live": "polite" });

  function ask() {
    if (!open.length) return;
    step.dataset.asking = open[0];
    question.textContent = _("{point}: who scores it?", { point: categoryName(open[0]) });
  }

  const answer = guarded(async (/** @type {string} */ winner) => {
    const { right, feedback: said } = await server.tryPoint(open[0], winner);
    if (right) open.shift();
    if (open.length) {
      feedback.say(right ? "pleased" : "thinking", said);
      return ask();
    }
    delete step.dataset.asking;
    feedback.finish(said);
  });

  const choices = Object.entries({ you: _("You"), hops: "Hops", nobody: _("Nobody") });
  feedback.say("calm", _("Look at the two piles, and give each point to its owner."));
  feedback.offer(
    question,
    ...choices.map(([winner, name]) => button(name, () => answer(winner), { "data-winner": winner })),
  );
  watchSettings(ask);
}
