/** What is always in sight: the score, the stock, the piles, the last move and the lettering on the cloth. */

import { cardBack, cardChips, cardImage, moveChips } from "../../board/cards.js";
import { h, icon, refill } from "../../lib/dom.js";
import {
  cardValue,
  playerName,
  scoreLine,
  sideName,
  sidesInOrder,
  splitMove,
  theCards,
} from "../../lib/names.js";
import { houseRuleNames, sweepWords } from "../../lib/rules.js";
import { settings } from "../../lib/settings.js";
import { _, dotted, ngettext } from "../../lib/words.js";
import { sideTag } from "./name_tag.js";

/** @import { Frame } from "../playback/frames.js" */
/** @import { Part, Table } from "../table.js" */

const SCOPE_DRAWN = 4;

/** @param {View} view @param {number} side */
export const pileId = (view, side) => `pile-${sidesInOrder(view).indexOf(side)}`;

/** A deal's points join the score only once its last play has been seen. @param {View} view @param {Frame} frame */
export const shownScores = ({ result, scores }, frame) =>
  result && !frame.cleared ? scores.map((score, side) => score - result.points[side]) : scores;

/** @param {Element} element @param {View} view @param {Frame} frame */
function drawScore(element, view, frame) {
  const names = sidesInOrder(view).map((side) => sideTag(view, side));
  const { target } = view.rules;
  const short = view.known_deal ? _("One deal:") : _("Quick game:");
  refill(
    element,
    h("span", target === 1 ? short : _("Points ({target}):", { target }), " "),
    h("strong", scoreLine(view, shownScores(view, frame))),
    h("small", ...names.flatMap((name, index) => [index > 0 && " – ", name])),
  );
}

/** @param {Element} element @param {View} view @param {Frame} frame */
function drawStock(element, view, frame) {
  refill(
    element,
    h("span.stack-of-cards", frame.stock > 0 && cardBack()),
    h("span.count", h("small", _("Stock")), " ", h("strong", `${frame.stock}`)),
    view.seal && h("span.seal", icon("seal"), h("span.unseen", ` ${_("Seal")}`)),
  );
}

/** @param {HTMLElement} element @param {View} view @param {Frame} frame @param {number} side */
function drawPile(element, view, frame, side) {
  const [cards, scope] = [frame.piles[side].length, frame.scope[side]];
  const counts = [ngettext("{n} card", "{n} cards", cards), sweepWords(view.rules).count(scope.length)];
  element.hidden = false;
  element.setAttribute("aria-label", `${sideName(view, side)}: ${counts.join(", ")}`);
  const crosswise = scope.slice(-SCOPE_DRAWN).map((card) => h("span.crosswise", cardImage(card)));
  refill(
    element,
    h("span.stack-of-cards", ...crosswise, cards > 0 && cardBack()),
    h(
      "span.count",
      h("small", sideTag(view, side)),
      h("strong", `${cards}`, scope.length > 0 && h("span.scope", icon("broom"), `${scope.length}`)),
    ),
  );
}

/** @param {View} view @param {Play} play */
function lastMoveCaption(view, play) {
  const name = playerName(view, play);
  if (play.move.includes(":")) return name ? _("{name} took", { name }) : _("You took");
  return name ? _("{name} laid down", { name }) : _("You laid down");
}

/** Read out, the chips finish the caption's sentence. @param {Play} play */
function captionedChips({ move }) {
  const { card, taken } = splitMove(move);
  return moveChips(move, theCards(taken.length ? taken : [card]));
}

/** @param {Element} element @param {View} view @param {Frame} frame */
function drawLastMove(element, view, frame) {
  const last = frame.plays.at(-1);
  const opened = view.opening_scope > 0 && !frame.opens;
  element.classList.toggle("blank", !last && !opened);
  if (last) refill(element, h("small", lastMoveCaption(view, last)), captionedChips(last));
  else refill(element, opened && h("small", _("The dealer took")), opened && cardChips(view.opening));
}

/** @param {HTMLElement} element @param {Frame} frame */
function drawTotal(element, { table }) {
  element.hidden = !settings.total;
  const total = table.reduce((sum, card) => sum + cardValue(card), 0);
  refill(element, _("Table total {total}", { total }));
}

/** @param {Table} table @returns {Part} */
export const mountScoreboard = ({ el, state }) => ({
  draw({ view, frame }) {
    Object.assign(el("game").dataset, { players: view.rules.players, hand: view.rules.hand ?? 3 });
    drawScore(el("score"), view, frame);
    drawStock(el("stock"), view, frame);
    for (const side of view.scores.keys()) drawPile(el(pileId(view, side)), view, frame, side);
    drawLastMove(el("last"), view, frame);
    drawTotal(el("total"), frame);
    el("own-deal").hidden = view.dealer !== view.seat || frame.cleared || view.resigned !== null;
    // A blank keeps the line's room until its words have come, so that the cards don't move.
    const known = view.known_deal && (state.known?.lettering(view) ?? "\u00a0");
    refill(el("lettering"), dotted([known, view.coached && _("Practice"), ...houseRuleNames(view.rules)]));
  },
});
