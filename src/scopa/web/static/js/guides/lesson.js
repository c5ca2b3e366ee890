/** The first lesson: the server's sections, shown one at a time and made playable. */
import { guarded } from "../dialogs.js";
import { button, byId, fill, h, icon } from "../dom.js";
import { _ } from "../i18n.js";
import { openTable } from "../seats.js";
import { startExercise } from "./exercise.js";
import "./main.js";
import { startQuiz } from "./quiz.js";
import { Tutor } from "./tutor.js";

const sections = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("article > section"))];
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

/** @param {HTMLElement} board @param {number} index */
function startStep(board, index) {
  const next = button(_("Next"), () => links[index + 1].click(), {
    class: "button primary",
    "data-action": "next",
  });
  const tutor = new Tutor(board, () => {
    fill(links[index], icon("check"));
    links[index].ariaLabel = _("{step} (done)", { step: links[index].ariaLabel ?? "" });
    tutor.offer(next);
    next.focus();
  });
  (board.matches(".quiz") ? startQuiz : startExercise)(board, tutor);
}

sections.forEach((section, index) => {
  headings[index].tabIndex = -1;
  const board = section.querySelector("[data-step]");
  if (board instanceof HTMLElement) startStep(board, index);
});
fill(byId("steps"), ...links.slice(0, -1));
showStep();
addEventListener("hashchange", () => {
  showStep().focus({ preventScroll: true });
  byId("steps").scrollIntoView({ block: "nearest" });
});

byId("play-easy").addEventListener(
  "click",
  guarded(() => openTable({ players: 2, target: 11 }, "easy")),
);
