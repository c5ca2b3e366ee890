/** The other seats: who sits there, how they are, and how many cards they hold. */
import { cardBack, fan } from "../cards.js";
import { byId, h, hops, refill } from "../dom.js";
import { _, ngettext } from "../i18n.js";
import { levelName, placeOf, seatName, sideOf } from "../names.js";

/** @import { Seat, View } from "../types.js" */
/** @import { Frame } from "./frames.js" */

/** @param {View} view @param {number} seat */
export const seatElement = (view, seat) => byId(`seat-${placeOf(view, seat)}`);

/** @param {View} view @param {Frame} frame @param {number} seat */
function mood(view, frame, seat) {
  const last = frame.plays.at(-1);
  if (last?.scopa) return sideOf(view, last.seat) === sideOf(view, seat) ? "pleased" : "swept";
  return frame.turn === seat ? "thinking" : "calm";
}

/** @param {Seat} seat @param {Parameters<typeof hops>[0]} [feeling] */
export function avatar({ name, level }, feeling = "calm") {
  const [initial] = name?.trim() ?? "";
  return h(
    "span",
    { class: "avatar", "aria-hidden": "true" },
    level ? hops(feeling) : initial?.toUpperCase(),
  );
}

/** @param {View} view @param {Seat} seat */
export function presence(view, { kind, level, left, present }) {
  if (level) return kind === "bot" ? levelName(level) : _("Hops plays");
  if (present) return _("Here");
  if (view.phase === "finished") return view.rematch ? _("At the rematch") : _("Gone home");
  return left ? _("Left") : _("Away");
}

/** @param {View} view @param {Frame} frame */
export function drawSeats(view, frame) {
  view.seats.forEach((sitter, seat) => {
    const element = seatElement(view, seat);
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
      h("bdi", { class: "name" }, seatName(view, seat)),
      h("span", { class: "state" }, presence(view, sitter)),
      h("span", { class: "held", role: "img", "aria-label": ngettext("{n} card", "{n} cards", held) }, backs),
      h(
        "span",
        { class: "tags" },
        partner && h("span", { class: "tag quiet" }, _("Partner")),
        view.dealer === seat && h("span", { class: "tag" }, _("Dealer")),
      ),
    );
  });
}
