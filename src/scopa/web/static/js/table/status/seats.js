/** The other seats: who sits there, how they are, and how many cards they hold. */

import { cardBack, fan } from "../../board/cards.js";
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

/** @param {Table} table @returns {Part} */
export const mountSeats = ({ el }) => ({
  draw({ view, frame }) {
    view.seats.forEach((sitter, seat) => {
      const element = el(seatId(view, seat));
      element.hidden = seat === view.seat;
      const partner = view.seat !== null && sideOf(view, seat) === sideOf(view, view.seat);
      const held = frame.held[seat];
      element.classList.toggle("to-play", frame.turn === seat);
      element.classList.toggle("away", !sitter.present && !sitter.level);
      element.setAttribute("aria-label", seatName(view, seat));
      const backs = fan(Array.from({ length: held }, cardBack));
      refill(
        element,
        avatar(sitter, mood(view, frame, seat)),
        h("span.name", seatTag(view, seat)),
        h("span.state", presence(view, sitter)),
        h("span.held", { role: "img", "aria-label": ngettext("{n} card", "{n} cards", held) }, backs),
        h(
          "span.tags",
          partner && h("span.tag.quiet", _("Partner")),
          view.dealer === seat && h("span.tag", _("Dealer")),
        ),
      );
    });
  },
});
