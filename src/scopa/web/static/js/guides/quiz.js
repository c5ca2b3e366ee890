/** The lesson's count: the learner gives each point to a side. */
import { guarded } from "../dialogs.js";
import { button, h } from "../dom.js";
import { _ } from "../i18n.js";
import { categoryName } from "../names.js";
import { watchSettings } from "../settings.js";

/** @param {HTMLElement} board @param {import("./tutor.js").Tutor} tutor */
export function startQuiz(board, tutor) {
  const open = ["cards", "coins", "settebello", "primiera"];
  const question = h("strong", { "aria-live": "polite" });

  function ask() {
    if (!open.length) return;
    board.dataset.asking = open[0];
    question.textContent = _("{point}: who scores it?", { point: categoryName(open[0]) });
  }

  const answer = guarded(async (/** @type {string} */ winner) => {
    const { right, feedback } = await tutor.judge("points", { category: open[0], winner });
    if (right) open.shift();
    if (open.length) {
      tutor.say(right ? "pleased" : "thinking", feedback);
      return ask();
    }
    delete board.dataset.asking;
    tutor.finish(feedback);
  });

  const choices = Object.entries({ you: _("You"), hops: "Hops", nobody: _("Nobody") });
  tutor.say("calm", _("Look at the two piles, and give each point to its owner."));
  tutor.offer(
    question,
    ...choices.map(([winner, name]) => button(name, () => answer(winner), { "data-winner": winner })),
  );
  watchSettings(ask);
}
