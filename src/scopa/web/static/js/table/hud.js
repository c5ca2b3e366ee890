/** What is always in sight: the score, the stock, the piles, the last move and the rules in force. */
import { cardBack, cardImage, moveChips } from "../cards.js";
import { byId, h, icon, refill } from "../dom.js";
import { _, ngettext } from "../i18n.js";
import {
  houseRuleNames,
  scoreLine,
  seatName,
  sideName,
  sidesInOrder,
  splitMove,
  theCards,
} from "../names.js";
import { playSentence } from "./narration.js";

/** @import { Play, View } from "../types.js" */
/** @import { Frame } from "./frames.js" */

const SCOPE_DRAWN = 4;

/** @param {View} view @param {number} side */
export const pileElement = (view, side) => byId(`pile-${sidesInOrder(view).indexOf(side)}`);

/** A deal's points join the score only once its last play has been seen. @param {View} view @param {Frame} frame */
export const shownScores = (view, frame) =>
  view.result && !frame.cleared ? (view.totals.at(-2) ?? view.scores.map(() => 0)) : view.scores;

/** @param {View} view @param {Frame} frame */
function drawScore(view, frame) {
  const names = sidesInOrder(view).map((side) => h("bdi", {}, sideName(view, side)));
  refill(
    byId("score"),
    h("span", {}, `${_("Points ({target}):", { target: view.rules.target })} `),
    h("strong", {}, scoreLine(view, shownScores(view, frame))),
    h("small", {}, ...names.flatMap((name, index) => [index > 0 && " – ", name])),
  );
}

/** @param {View} view @param {Frame} frame */
function drawStock(view, frame) {
  refill(
    byId("stock"),
    h("span", { class: "stack-of-cards" }, frame.stock > 0 && cardBack()),
    h("span", { class: "count" }, h("small", {}, _("Stock")), " ", h("strong", {}, `${frame.stock}`)),
    view.seal &&
      h(
        "small",
        { class: "seal" },
        icon("seal"),
        h("span", { class: "unseen" }, ` ${_("Seal")} `),
        view.seal.slice(0, 4),
      ),
  );
}

/** @param {View} view @param {Frame} frame @param {number} side */
function drawPile(view, frame, side) {
  const element = pileElement(view, side);
  const [cards, scope] = [frame.piles[side], frame.scope[side]];
  const counts = [ngettext("{n} card", "{n} cards", cards), ngettext("{n} scopa", "{n} scope", scope.length)];
  element.hidden = false;
  element.setAttribute("aria-label", `${sideName(view, side)}: ${counts.join(", ")}`);
  const crosswise = scope
    .slice(-SCOPE_DRAWN)
    .map((card) => h("span", { class: "crosswise" }, cardImage(card)));
  refill(
    element,
    h("span", { class: "stack-of-cards" }, ...crosswise, cards > 0 && cardBack()),
    h(
      "span",
      { class: "count" },
      h("small", {}, h("bdi", {}, sideName(view, side))),
      h(
        "strong",
        {},
        `${cards}`,
        scope.length > 0 && h("span", { class: "scope" }, icon("broom"), `${scope.length}`),
      ),
    ),
  );
}

/** @param {View} view @param {Play} play */
function lastMoveCaption(view, { seat, move }) {
  const name = seatName(view, seat);
  if (move.includes(":")) return seat === view.seat ? _("You took") : _("{name} took", { name });
  return seat === view.seat ? _("You laid down") : _("{name} laid down", { name });
}

/** Read out, the chips finish the caption's sentence. @param {Play} play */
function captionedChips({ move }) {
  const { card, taken } = splitMove(move);
  return moveChips(move, theCards(taken.length ? taken : [card]));
}

/** @param {View} view @param {Frame} frame */
function drawLastMoves(view, frame) {
  const last = frame.plays.at(-1);
  byId("last").classList.toggle("blank", !last);
  refill(byId("last"), last && h("small", {}, lastMoveCaption(view, last)), last && captionedChips(last));
  const round = frame.plays.slice(-view.rules.players);
  refill(
    byId("last-round"),
    ...round.map((play) => h("li", {}, h("p", {}, playSentence(view, play)), moveChips(play.move))),
  );
}

/** @param {View} view @param {Frame} frame */
export function drawHud(view, frame) {
  Object.assign(byId("game").dataset, { players: view.rules.players, hand: view.rules.hand ?? 3 });
  drawScore(view, frame);
  drawStock(view, frame);
  for (const side of view.scores.keys()) drawPile(view, frame, side);
  drawLastMoves(view, frame);
  byId("own-deal").hidden = view.dealer !== view.seat;
  const marks = [...(view.coached ? [_("Practice")] : []), ...houseRuleNames(view.rules)];
  refill(byId("lettering"), marks.join(" · "));
}
