/** "Continue": the matches that this browser has not finished. */

import { byId, fill, h, icon } from "../lib/dom.js";
import { levelName, scoreLine } from "../lib/names.js";
import { countMatch } from "../lib/results.js";
import { rulesSummary } from "../lib/rules.js";
import { _, dotted, listed } from "../lib/words.js";
import { dropSeat, followRematch, heldSeats, seatNotes } from "../transport/seats.js";
import { server } from "../transport/server.js";
import { isError } from "../transport/transport.js";

const SHOWN_AT_FIRST = 3;
const REMATCH_WITHIN = 3_600_000;

/** @param {View} view */
function entry(view) {
  const others = view.seats.filter(({ kind }, seat) => kind !== "open" && seat !== view.seat);
  const names = new Set(others.map(({ name, level }) => name ?? `Hops (${levelName(level ?? "easy")})`));
  const title = view.phase === "waiting" ? _("Waiting for friends") : listed([...names]);
  const details = dotted([view.coached && _("Practice"), rulesSummary(view.rules)]);
  return h(
    "li",
    h(
      "a.entry",
      { href: `/t/${view.id}` },
      h("span", h("strong", h("bdi", title)), h("small", details)),
      view.phase !== "waiting" && h("b", scoreLine(view)),
      icon("forward"),
    ),
  );
}

/** @param {string} id @returns {Promise<View | null>} */
async function look(id) {
  try {
    const view = await server.lookAt(id);
    // It may have ended, or turned into practice, while this browser was away.
    countMatch(view, seatNotes(id));
    followRematch(view);
    return view.phase === "finished" ? null : view;
  } catch (error) {
    if (isError(error, "unknown_table", "bad_token")) dropSeat(id);
    return null;
  }
}

/** @param {number} most how many to list */
export async function drawUnfinished(most = SHOWN_AT_FIRST) {
  // The others may have opened a rematch since this player went home.
  const [id, last] = heldSeats().find(([, seat]) => seat.done) ?? [];
  if (id && last && Date.now() - last.at < REMATCH_WITHIN) await look(id);
  const seats = heldSeats().filter(([, seat]) => !seat.done);
  /** @type {View[]} */
  const views = [];
  while (seats.length && views.length < most) {
    const batch = seats.splice(0, Math.min(most - views.length, 6));
    const found = await Promise.all(batch.map(([id]) => look(id)));
    views.push(...found.filter((view) => view !== null));
  }
  byId("continue").hidden = !views.length;
  byId("continue-all").hidden = !seats.length;
  fill(byId("continue-list"), ...views.map(entry));
}
