/** The deal's seal: explained, and checked in this browser once the deck is revealed. */

import { isDeviceTable } from "../../lib/addresses.js";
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

/** @param {boolean} intact @param {string} text */
const verdict = (intact, text) =>
  h("p.seal-check", { "data-intact": `${intact}` }, icon(intact ? "check" : "close"), text);

/** @typedef {Pick<Result, "salt" | "deck">} Revealed */

/** @param {Revealed} revealed */
const sealedLine = ({ salt, deck }) => `${salt}:${deck.join(" ")}`;

/** @param {View} view @param {Revealed | null} revealed @param {string} [early] the seal as first shown */
function check(view, revealed, early) {
  if (!revealed) {
    return early && early !== view.seal
      ? verdict(false, _("The seal has changed since this browser first saw it."))
      : h("p", _("When the deal is over, this browser checks the cards against the seal."));
  }
  const intact = sha256(sealedLine(revealed)) === (early ?? view.seal) && wasDealtFrom(view, revealed.deck);
  const passed = early
    ? _("Checked in this browser: the cards were dealt from the deck that was sealed.")
    : _("The deck matches this seal, but this browser did not see the seal during the deal.");
  return verdict(intact, intact ? passed : _("The cards do not match the seal."));
}

/** @param {View} view @param {Revealed | null} revealed @param {string} [early] */
function explanation(view, revealed, early) {
  const meaning = _(
    "The deck was shuffled and sealed before the first play. If anyone changed the order of the cards afterwards, even Hops, the seal would show it.",
  );
  const limits = isDeviceTable(view.id)
    ? _(
        "This game runs on your device, which also holds the deck. The seal does not prove that nobody looked at it there.",
      )
    : _(
        "It does not prove that the shuffle was fair, or that nobody looked at the deck. For that you trust whoever runs this server, or run Scopa yourself.",
      );
  const advice = revealed
    ? _("The seal’s code should be the SHA-256 of the line below it.")
    : _("Note the seal’s code. It must still be the same when the deal is over.");
  return [
    h("p.seal-meaning", icon("seal"), meaning),
    check(view, revealed, early),
    h("p.muted", limits),
    h(
      "div.seal-proof",
      h("h3", _("To check for yourself")),
      h("p.muted", advice),
      h("code", early ?? view.seal),
      revealed && h("code", sealedLine(revealed)),
    ),
  ];
}

/** @param {Table} table @returns {Part} */
export function mountSeal({ el, state: { seals } }) {
  return {
    draw({ view, frame }) {
      const early = seals.get(view.deal);
      const unsealed = view.known_deal
        ? _("This deal is known in advance, so it has no seal.")
        : _("This deal was set up for practice, so it has no seal.");
      if (!early && !view.seal) return refill(el("seal-state"), unsealed);
      const revealed = frame.cleared ? view.result : view.revealed;
      refill(el("seal-state"), ...explanation(view, revealed, early));
    },
  };
}
