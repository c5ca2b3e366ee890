/** The other seats: who sits there, how they are, and how many cards they hold. */

import { cardBack, chip, fan } from "../../board/cards.js";
import { h, hops, refill } from "../../lib/dom.js";
import { levelName, placeOf, seatName, sideOf } from "../../lib/names.js";
import { _, ngettext } from "../../lib/words.js";
import { seatTag } from "./name_tag.js";

/** @import { Frame } from "../playback/frames.js" */
/** @import { Part, Table } from "../table.js" */

/** @param {View} view @param {number} seat */
export const seatId = (view, seat) => `seat-${placeOf(view, seat)}`;

/** @param {View} view @param {Frame} frame @param {number} seat */
function mood(view, frame, seat) {
  const last = frame.plays.at(-1);
  if (last?.scopa) return sideOf(view, last.seat) === sideOf(view, seat) ? "pleased" : "swept";
  return frame.turn === seat ? "thinking" : "calm";
}

/** @param {Seat} seat @param {Parameters<typeof hops>[0]} [feeling] */
export function avatar({ name, level }, feeling = "calm") {
  const [initial] = name?.trim() ?? "";
  return h("span.avatar", { "aria-hidden": "true" }, level ? hops(feeling) : initial?.toUpperCase());
}

/** @param {View} view @param {Seat} seat */
export function presence(view, { kind, level, left, present, first_deal: firstDeal }) {
  if (kind === "bot" && level) return levelName(level);
  if (view.one_device) return "";
  if (kind === "open") return _("Open seat");
  if (level && view.phase !== "finished") return firstDeal > view.deal ? _("Next deal") : _("Hops plays");
  if (present) return _("Here");
  return left ? _("Left") : _("Away");
}

/** Pictures would be too small to read, so a declared hand is chips. @param {Frame} frame @param {number} seat */
function heldCards({ held, faceUp }, seat) {
  if (!faceUp[seat].length) {
    const label = ngettext("{n} card", "{n} cards", held[seat]);
    return h(
      "span.held",
      { role: "img", "aria-label": label },
      fan(Array.from({ length: held[seat] }, cardBack)),
    );
  }
  const chips = faceUp[seat].map(chip);
  for (const { dataset } of chips) dataset.card = dataset.face;
  return h("span.held", { role: "group", "aria-label": _("Face up"), "data-zone": "declared" }, ...chips);
}

/** For as long as the hand lies face up. @param {Frame} frame @param {number | null} seat */
function pointsDeclared({ declared, faceUp }, seat) {
  const hand = declared.findLast((each) => each.seat === seat);
  if (!hand || !faceUp[hand.seat].length) return null;
  const label = ngettext("{n} point", "{n} points", hand.points);
  return h("span.tag.declares", { role: "img", "aria-label": label }, `+${hand.points}`);
}

/** @param {Table} table @returns {Part} */
export const mountSeats = ({ el }) => ({
  draw({ view, frame }) {
    const own = pointsDeclared(frame, view.seat);
    refill(el("own-declared"), own, own && h("span.tag.quiet", _("Face up")));
    view.seats.forEach((sitter, seat) => {
      const element = el(seatId(view, seat));
      element.hidden = seat === view.seat;
      const partner = view.seat !== null && sideOf(view, seat) === sideOf(view, view.seat);
      element.classList.toggle("to-play", frame.turn === seat);
      element.classList.toggle("away", !sitter.present && !sitter.level);
      element.setAttribute("aria-label", seatName(view, seat));
      refill(
        element,
        avatar(sitter, mood(view, frame, seat)),
        h("span.name", seatTag(view, seat)),
        h("span.state", presence(view, sitter)),
        seat !== view.seat && heldCards(frame, seat),
        pointsDeclared(frame, seat),
        h(
          "span.tags",
          partner && h("span.tag.quiet", _("Partner")),
          view.dealer === seat && h("span.tag", _("Dealer")),
        ),
      );
    });
  },
});
