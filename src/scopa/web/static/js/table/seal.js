/** The deal's seal: remembered when first shown, and checked in this browser once the deck is revealed. */
import { byId, h, icon, refill } from "../dom.js";
import { _ } from "../i18n.js";
import { splitMove } from "../names.js";
import { heldSeat, holdSeat } from "../seats.js";
import { onView, tableId } from "./session.js";
import { sha256 } from "./sha256.js";
import { onStage } from "./stage.js";

/** @import { Result, View } from "../types.js" */

const remembered = heldSeat(tableId)?.seal;
/** By deal. @type {Map<number, string>} */
const firstShown = new Map(Array.isArray(remembered) ? [remembered] : []);

onView(({ deal, seal, result }) => {
  if (!seal || result || firstShown.has(deal)) return;
  firstShown.set(deal, seal);
  const held = heldSeat(tableId);
  if (held) holdSeat(tableId, { ...held, seal: [deal, seal] });
});

/** Whether the opening cards and every card played came from where this deck has them. @param {View} view @param {string[]} deck */
function wasDealtFrom({ rules: { players, hand = 3 }, opening, plays }, deck) {
  const fromItsHand = plays.every(({ move }, index) => {
    const start = opening.length + index - (index % (players * hand)) + (index % players) * hand;
    return deck.slice(start, start + hand).includes(splitMove(move).card);
  });
  return fromItsHand && opening.every((card, index) => deck[index] === card);
}

/** @param {View} view @param {Result} result */
function check(view, { salt, deck }) {
  const text = `${salt}:${deck.join(" ")}`;
  const early = firstShown.get(view.deal);
  const intact = sha256(text) === (early ?? view.seal) && wasDealtFrom(view, deck);
  const passed = early
    ? _("Checked in this browser: the cards were dealt from the deck that was sealed.")
    : _("The deck matches this seal, but this browser did not see the seal during the deal.");
  return [
    h(
      "p",
      { class: "seal-check", "data-intact": `${intact}` },
      icon(intact ? "check" : "close"),
      intact ? passed : _("The cards do not match the seal."),
    ),
    h("p", {}, _("To check it yourself, take the SHA-256 of this line:")),
    h("code", {}, text),
  ];
}

onStage(({ view, frame }) => {
  const seal = firstShown.get(view.deal) ?? view.seal;
  const outcome =
    view.result && frame.cleared
      ? check(view, view.result)
      : [h("p", {}, _("When the deal is over you can check it here."))];
  refill(
    byId("seal-state"),
    ...(seal
      ? [h("code", {}, seal), ...outcome]
      : [_("This deal was set up for practice, so it has no seal.")]),
  );
});
