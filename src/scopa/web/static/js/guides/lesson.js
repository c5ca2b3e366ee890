/** The first lesson: the server's sections, shown one at a time and made playable. */

import { onPress } from "../lib/dialogs.js";
import { button, byId, fill, h, icon } from "../lib/dom.js";
import { allowSound } from "../lib/sound.js";
import { _ } from "../lib/words.js";
import { server } from "../transport/server.js";
import { startExercise } from "./exercise.js";
import { Feedback } from "./feedback.js";
import { startQuiz } from "./quiz.js";

export function startLesson() {
  allowSound();
  const sections = [
    .../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("article > section")),
  ];
  const headings = sections.map((section) => section.querySelector("h2") ?? section);
  const links = headings.map(({ textContent: title }, index) => {
    const label = _("Step {number}: {title}", { number: index + 1, title: title ?? "" });
    return h("a", { href: `#${index + 1}`, "aria-label": label }, `${index + 1}`);
  });

  /** The step is in the address, so that Back, a reload and a change of settings keep it. */
  function showStep() {
    const current = Math.max(
      0,
      links.findIndex(({ hash }) => hash === location.hash),
    );
    sections.forEach((section, index) => {
      section.hidden = index !== current;
      links[index].ariaCurrent = index === current ? "step" : null;
    });
    return headings[current];
  }

  /** @param {HTMLElement} step @param {number} index */
  function startStep(step, index) {
    const next = button(_("Next"), () => links[index + 1].click(), {
      class: "button primary",
      "data-action": "next",
    });
    const feedback = new Feedback(step, () => {
      fill(links[index], icon("check"));
      links[index].ariaLabel = _("{step} (done)", { step: links[index].ariaLabel ?? "" });
      feedback.offer(next);
      next.focus();
    });
    (step.matches(".quiz") ? startQuiz : startExercise)(step, feedback);
  }

  sections.forEach((section, index) => {
    headings[index].tabIndex = -1;
    const step = section.querySelector("[data-step]");
    if (step instanceof HTMLElement) startStep(step, index);
  });
  fill(byId("steps"), ...links.slice(0, -1));
  showStep();
  addEventListener("hashchange", () => {
    showStep().focus({ preventScroll: true });
    byId("steps").scrollIntoView({ block: "nearest" });
  });

  onPress(byId("play-easy"), () => server.openTable({ players: 2, target: 11 }, "easy"));
}
