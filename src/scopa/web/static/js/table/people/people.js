/** All that a table has only when other people are at it, or may come. */

import { refill } from "../../lib/dom.js";
import { mountAbsence } from "./absence.js";
import { mountArrival } from "./arrival.js";
import { mountPhrases } from "./phrases.js";
import { mountRematch } from "./rematch.js";
import { mountTermsDialog } from "./terms.js";
import { mountWaiting } from "./waiting.js";

/** @import { Table } from "../table.js" */

/** These draw from the latest view, since a score sheet may stay open while play goes on. @param {Table} table */
export function mountPeople(table) {
  const { el, state } = table;
  const editTerms = mountTermsDialog(table);
  const arrival = mountArrival(table, editTerms);
  const [waiting, absence] = [mountWaiting(table), mountAbsence(table)];
  const rematch = mountRematch(table, editTerms);

  function draw() {
    const view = state.latest;
    if (!view) return;
    const onSheet =
      view.phase === "finished" ? rematch.news(view) : absence.onSheet(view, waiting.nudge(view));
    refill(el("sheet-people"), ...onSheet);
  }

  return {
    parts: [mountPhrases(table), waiting, absence, rematch, { draw }],
    screenFor: arrival.screenFor,
    /** What the prompt says instead of its usual line. @param {View} view */
    prompt: (view) => absence.prompt(view) || waiting.prompt(view),
    /** @param {View} view */
    notices: (view) => [arrival.sitButton(view), ...absence.notices(view)],
    /** The way on from a score sheet, where it is not the usual one. @param {View} view */
    onward: (view) => (view.phase === "finished" ? rematch.button(view) : absence.backButton(view)),
  };
}
