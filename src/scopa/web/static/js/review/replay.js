/** Stepping through a deal's plays by buttons, keys and the graph. */

import { isForPage } from "../lib/dialogs.js";
import { byId, fill } from "../lib/dom.js";
import { _ } from "../lib/words.js";
import { commentOn } from "./comments.js";
import { drawGraph } from "./graph.js";
import { drawPosition } from "./position.js";
import { sideName, sideOf } from "./wording.js";

/** @param {string} [table] the id of the one reviewed */
export function mountReplay(table) {
  const slider = byId("step", HTMLInputElement);

  /** @type {{review: Review, seat: number} | undefined} */
  let shown;

  const currentStep = () => slider.valueAsNumber;

  /** @param {Review} review @param {number} seat @param {number} step */
  function show(review, seat, step) {
    shown = { review, seat };
    const side = sideOf(review, seat);
    slider.max = `${review.plays.length}`;
    drawGraph(byId("curve"), review, side);
    byId("graph-note").textContent = _(
      "The lead in points that {side} could expect at each turn. An arrow is a mistake, and a ring a good find.",
      { side: sideName(review, side) },
    );
    goTo(step);
  }

  /** @param {number} wanted the slider keeps it within the deal */
  function goTo(wanted) {
    if (!shown) return;
    const { review, seat } = shown;
    slider.valueAsNumber = wanted;
    const step = currentStep();
    const plays = review.plays.length;
    const count = step < plays ? _("Play {play} of {plays}", { play: step + 1, plays }) : _("The end");
    byId("step-count").textContent = count;
    slider.setAttribute("aria-valuetext", count);
    byId("curve").style.setProperty("--at", `${step / plays}`);
    // Not `disabled`, which would drop the focus.
    byId("previous").setAttribute("aria-disabled", `${step === 0}`);
    byId("next").setAttribute("aria-disabled", `${step === plays}`);
    byId("try-here").hidden = step === plays || review.plays[step].verdict === "forced";
    const mistaken = review.plays[step]?.verdict === "mistake";
    const again = review.plays[step]?.seat === review.reader ? _("Try it again") : _("Try it yourself");
    byId("try-here").textContent = mistaken ? again : _("Play on from here");
    byId("try-here").classList.toggle("primary", mistaken);
    drawPosition(byId("board"), review, seat, step);
    fill(byId("verdict"), ...commentOn(review, step, table));
  }

  function focus() {
    byId("board").scrollIntoView();
    byId("next").focus({ preventScroll: true });
  }

  slider.addEventListener("input", () => goTo(currentStep()));
  byId("previous").addEventListener("click", () => goTo(currentStep() - 1));
  byId("next").addEventListener("click", () => goTo(currentStep() + 1));

  document.addEventListener("keydown", (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const elsewhere = event.target instanceof Element && event.target.matches("input, select");
    if (!by || elsewhere || !isForPage(event)) return;
    goTo(currentStep() + by);
  });
  return { show, focus, currentStep };
}
