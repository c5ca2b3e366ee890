/** The place under Play: the latest unfinished match, or else the first lesson or the games played. */

import { byValue, cardBack, cardImage, chip } from "../board/cards.js";
import { hasPlayed } from "../history/load.js";
import { tableAddress } from "../lib/addresses.js";
import { byId, fill, h, icon } from "../lib/dom.js";
import { levelName, scoreLine } from "../lib/names.js";
import { rulesSummary } from "../lib/rules.js";
import { _, dotted, language, listed } from "../lib/words.js";
import { findUnfinished, heldUnfinished } from "./unfinished.js";

/** @import { Found, Unfinished } from "./unfinished.js" */

const LISTED_AT_FIRST = 3;
const CARDS_SHOWN = 3;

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
  if (view.known_deal) {
    const { sender } = view.known_deal;
    return sender ? _("A deal from {name}", { name: sender.name }) : _("Daily deal");
  }
  if (view.seat === null && !view.one_device) return _("Your seat was reopened");
  const others = view.seats.filter(({ kind }, seat) => kind !== "open" && seat !== view.seat);
  return listed([
    ...new Set(others.map(({ name, level }) => name ?? `Hops (${levelName(level ?? "easy")})`)),
  ]);
}

/** @param {View | undefined} view */
const handOf = (view) => view?.hand.toSorted(byValue).slice(0, CARDS_SHOWN) ?? [];

/** The time and the cards in hand tell two matches of one kind apart. @param {Found} found */
function entry({ id, at, practice, view }) {
  const waiting = view?.phase === "waiting";
  return h(
    "li",
    h(
      "a.entry",
      { href: tableAddress(id) },
      h(
        "span",
        h("strong", h("bdi", view ? title(view) : _("Unfinished match"))),
        h("small", dotted([practice && _("Practice"), view && !view.known_deal && rulesSummary(view.rules)])),
        h("small", dotted([Number.isFinite(at) && when(at), waiting && view.code])),
      ),
      view && !waiting && h("div", h("b", scoreLine(view)), h("span.move", ...handOf(view).map(chip))),
      icon("forward"),
    ),
  );
}

/** @param {Found} found */
function drawLatest({ id, practice, view, problem }) {
  const hand = handOf(view);
  const cards = hand.length ? hand.map(cardImage) : Array.from({ length: CARDS_SHOWN }, cardBack);
  const link = byId("continue-latest", HTMLAnchorElement);
  link.href = tableAddress(id);
  fill(
    link,
    h("div.held", { "aria-hidden": "true" }, ...cards),
    h(
      "span",
      h("strong", _("Continue")),
      h("small", h("bdi", problem ?? dotted([practice && _("Practice"), view && title(view)]))),
    ),
    view && view.phase !== "waiting" && !view.known_deal && h("b", scoreLine(view)),
  );
}

/** @param {Unfinished} unfinished */
function draw({ shown, count }) {
  const isNew = !hasPlayed();
  byId("continue").hidden = !count;
  byId("first-lesson").hidden = count > 0 || !isNew;
  byId("look-back").hidden = count > 0 || isNew;
  if (count) drawLatest(shown[0]);

  const more = byId("continue-more");
  more.hidden = count < 2;
  fill(more, h("b", `+${count - 1}`), h("span.unseen", ` ${_("Unfinished matches")}`));
  byId("continue-retry").hidden = !shown.some(({ problem }) => problem);
  byId("unfinished-all").hidden = shown.length === count;
  fill(byId("unfinished-list"), ...shown.map(entry));
}

export const drawHeld = () => draw(heldUnfinished(LISTED_AT_FIRST));

/** @param {number} most how many matches to list */
export const drawContinue = async (most = LISTED_AT_FIRST) => draw(await findUnfinished(most));
