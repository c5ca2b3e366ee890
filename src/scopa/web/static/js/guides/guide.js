/** What a guide's page does beyond being read. */

import { leadsUnder, tableInAddress } from "../lib/addresses.js";
import { changeSettings } from "../lib/settings.js";
import { remembers } from "../lib/storage.js";
import { warmDevice } from "../transport/on_device.js";
import { startCalculator } from "./calculator.js";
import { startExercise } from "./exercise.js";
import { Feedback } from "./feedback.js";
import { startLesson } from "./lesson.js";

/**
 * Where storage fails, a seat's token lives only in the table's entry in this tab's history.
 * So the guides share one entry, and the way back is one step.
 */
function stayOneStepFromTheTable() {
  document.addEventListener("click", (click) => {
    const link = click.target instanceof Element ? click.target.closest("a") : null;
    const isWayBack = link?.id === "back-to-game";
    if (!link || !(isWayBack || leadsUnder(link, "/guides"))) return;
    click.preventDefault();
    if (isWayBack) history.back();
    else location.replace(link.href);
  });
}

/** @param {HTMLElement} position */
function startIdea(position) {
  const feedback = new Feedback(position, () => feedback.offer());
  startExercise(position, feedback);
}

export function mountGuide() {
  if (tableInAddress()) {
    // Only a write shows whether storage works.
    changeSettings({});
    if (!remembers() && history.length > 1) stayOneStepFromTheTable();
  }
  if (document.getElementById("calculator")) startCalculator();
  if (document.getElementById("steps")) startLesson();
  const idea = document.getElementById("idea");
  if (idea) startIdea(idea);
  if (document.querySelector("#calculator, #steps, #idea")) warmDevice();
}
