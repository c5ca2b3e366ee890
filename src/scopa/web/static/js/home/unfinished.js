/** "Continue": the matches that this browser has not finished. */

import { byValue, chip } from "../board/cards.js";
import { messageOf } from "../lib/dialogs.js";
import { byId, fill, h, icon } from "../lib/dom.js";
import { levelName, scoreLine } from "../lib/names.js";
import { countMatch } from "../lib/results.js";
import { rulesSummary } from "../lib/rules.js";
import { _, dotted, language, listed } from "../lib/words.js";
import { dropSeat, followRematch, heldSeats, seatNotes } from "../transport/seats.js";
import { server } from "../transport/server.js";
import { isError } from "../transport/transport.js";

/** @typedef {{id: string, at: number, practice: boolean, view?: View, problem?: string}} Found */

const SHOWN_AT_FIRST = 3;
const ASKED_AT_ONCE = 3;
const CARDS_SHOWN = 3;
const REMATCH_WITHIN = 3_600_000;

/** @param {number} at */
const when = (at) =>
  new Date(at).toLocaleString(language, {
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });

/** @param {View} view */
function title(view) {
  if (view.phase === "waiting") return _("Waiting for friends");
  if (view.seat === null) return _("Your seat was reopened");
  const others = view.seats.filter(({ kind }, seat) => kind !== "open" && seat !== view.seat);
  return listed([
    ...new Set(others.map(({ name, level }) => name ?? `Hops (${levelName(level ?? "easy")})`)),
  ]);
}

/** The time and the cards in hand tell two matches of one kind apart. @param {Found} found */
function entry({ id, at, practice, view }) {
  const waiting = view?.phase === "waiting";
  const hand = view?.hand.toSorted(byValue).slice(0, CARDS_SHOWN) ?? [];
  return h(
    "li",
    h(
      "a.entry",
      { href: `/t/${id}` },
      h(
        "span",
        h("strong", h("bdi", view ? title(view) : _("Unfinished match"))),
        h("small", dotted([practice && _("Practice"), view && rulesSummary(view.rules)])),
        h("small", dotted([Number.isFinite(at) && when(at), waiting && view.code])),
      ),
      view && !waiting && h("div", h("b", scoreLine(view)), h("span.move", ...hand.map(chip))),
      icon("forward"),
    ),
  );
}

/** A reopened seat refuses its token, but can be had back. @param {string} id @param {number | undefined} seat @param {unknown} error */
async function whileReopened(id, seat, error) {
  const view = isError(error, "bad_token") && (await server.lookAt(id, null));
  if (view && view.deal > 0 && view.phase !== "finished" && view.seats[seat ?? -1]?.kind === "open")
    return view;
  throw error;
}

/** Null if there is nothing to go back to. @param {ReturnType<typeof heldSeats>[number]} seat @returns {Promise<Found | null>} */
async function look([id, { at, seat, practice = false }]) {
  try {
    const view = await server.lookAt(id).catch((error) => whileReopened(id, seat, error));
    // It may have ended, or turned into practice, while this browser was away.
    countMatch(view, seatNotes(id));
    followRematch(view);
    if (view.coached && !practice) seatNotes(id).write({ practice: true });
    return view.phase === "finished" ? null : { id, at, practice: view.coached, view };
  } catch (error) {
    if (!isError(error, "unknown_table", "bad_token")) return { id, at, practice, problem: messageOf(error) };
    dropSeat(id);
    return null;
  }
}

/** Matches first. Practice gets the places left over, and always one. @param {Found[]} found @param {number} most */
function shortlist(found, most) {
  const newest = found.toSorted((a, b) => b.at - a.at);
  const matches = newest.filter(({ practice }) => !practice).slice(0, most);
  const places = Math.max(1, most - matches.length);
  return [...matches, ...newest.filter(({ practice }) => practice).slice(0, places)];
}

/** @param {number} most how many matches to list */
export async function drawUnfinished(most = SHOWN_AT_FIRST) {
  // The others may have opened a rematch since this player went home.
  const last = heldSeats().find(([, seat]) => seat.done);
  if (last && Date.now() - last[1].at < REMATCH_WITHIN) await look(last);

  // The server is asked only about the tables that would be listed, and its answers may bring others in.
  const unasked = new Map(heldSeats().filter(([, seat]) => !seat.done));
  /** @type {Found[]} */
  const found = [];
  const all = () => [
    ...found,
    ...[...unasked].map(([id, { at, practice }]) => ({ id, at, practice: !!practice })),
  ];
  function due() {
    const wanted = new Set(shortlist(all(), most).map(({ id }) => id));
    return [...unasked].filter(([id]) => wanted.has(id)).slice(0, ASKED_AT_ONCE);
  }
  for (let batch = due(); batch.length; batch = due()) {
    for (const [id] of batch) unasked.delete(id);
    found.push(...(await Promise.all(batch.map(look))).filter((each) => each !== null));
  }

  const shown = shortlist(found, most);
  const problem = shown.find((each) => each.problem)?.problem;
  byId("continue").hidden = !shown.length;
  byId("continue-all").hidden = shown.length === all().length;
  byId("continue-retry").hidden = !problem;
  fill(byId("continue-problem"), problem);
  fill(byId("continue-list"), ...shown.map(entry));
}
