/** The deal's seal: remembered when first shown, and checked in this browser once the deck is revealed. */

import { h, icon, refill } from "../../lib/dom.js";
import { splitMove } from "../../lib/names.js";
import { _ } from "../../lib/words.js";
import { sha256 } from "./sha256.js";

/** @import { Part, Table } from "../table.js" */

/** Whether the opening cards and every card played came from where this deck has them. @param {View} view @param {string[]} deck */
function wasDealtFrom({ rules: { players, hand = 3 }, opening, plays }, deck) {
  const fromItsHand = plays.every(({ move }, index) => {
    const start = opening.length + index - (index % (players * hand)) + (index % players) * hand;
    return deck.slice(start, start + hand).includes(splitMove(move).card);
  });
  return fromItsHand && opening.every((card, index) => deck[index] === card);
}

/** @param {View} view @param {Pick<Result, "salt" | "deck">} revealed @param {string} [early] the seal as first shown */
function check(view, { salt, deck }, early) {
  const text = `${salt}:${deck.join(" ")}`;
  const intact = sha256(text) === (early ?? view.seal) && wasDealtFrom(view, deck);
  const passed = early
    ? _("Checked in this browser: the cards were dealt from the deck that was sealed.")
    : _("The deck matches this seal, but this browser did not see the seal during the deal.");
  return [
    h(
      "p.seal-check",
      { "data-intact": `${intact}` },
      icon(intact ? "check" : "close"),
      intact ? passed : _("The cards do not match the seal."),
    ),
    h("p", _("To check it yourself, take the SHA-256 of this line:")),
    h("code", text),
  ];
}

/** @param {Table} table @returns {Part} */
export function mountSeal({ el, state: { seals }, transport: { notes } }) {
  const remembered = notes.read()?.seal;
  if (Array.isArray(remembered)) seals.set(...remembered);
  return {
    receive({ deal, seal, result, revealed }) {
      if (!seal || result || revealed || seals.has(deal)) return;
      seals.set(deal, seal);
      notes.write({ seal: [deal, seal] });
    },
    draw({ view, frame }) {
      const early = seals.get(view.deal);
      const seal = early ?? view.seal;
      const unsealed = view.known_deal
        ? _("This deal is known in advance, so it has no seal.")
        : _("This deal was set up for practice, so it has no seal.");
      if (!seal) return refill(el("seal-state"), unsealed);
      const revealed = frame.cleared ? view.result : view.revealed;
      const outcome = revealed
        ? check(view, revealed, early)
        : [h("p", _("When the deal is over you can check it here."))];
      refill(el("seal-state"), h("code", seal), ...outcome);
    },
  };
}
