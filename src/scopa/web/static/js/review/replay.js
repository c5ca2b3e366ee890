/** Stepping through a deal's plays by buttons, keys and the graph. */
import { topDialog } from "../dialogs.js";
import { byId, fill } from "../dom.js";
import { _ } from "../i18n.js";
import { drawBoard } from "./board.js";
import { drawGraph } from "./graph.js";
import { verdictOn } from "./verdicts.js";
import { sideName, sideOf } from "./wording.js";

/** @import { Review } from "./types.js" */

const slider = byId("step", HTMLInputElement);

/** @type {{review: Review, seat: number} | undefined} */
let shown;

export const currentStep = () => slider.valueAsNumber;

/** @param {Review} review @param {number} seat @param {number} step */
export function showReplay(review, seat, step) {
  shown = { review, seat };
  const side = sideOf(review, seat);
  slider.max = `${review.plays.length}`;
  drawGraph(byId("curve"), review, side);
  byId("graph-note").textContent = _(
    "The lead in points that {side} could expect at each turn. Each arrow down is a mistake.",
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
  byId("try-here").textContent =
    review.plays[step]?.verdict === "mistake" ? _("Try it again") : _("Play on from here");
  drawBoard(byId("board"), review, seat, step);
  fill(byId("verdict"), ...verdictOn(review, step));
}

export function focusReplay() {
  byId("board").scrollIntoView();
  byId("next").focus({ preventScroll: true });
}

slider.addEventListener("input", () => goTo(currentStep()));
byId("previous").addEventListener("click", () => goTo(currentStep() - 1));
byId("next").addEventListener("click", () => goTo(currentStep() + 1));

document.addEventListener("keydown", (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const elsewhere = event.target instanceof Element && event.target.matches("input, select");
  if (!by || elsewhere || event.altKey || event.ctrlKey || event.metaKey || topDialog()) return;
  goTo(currentStep() + by);
});
