/** One position of a finished deal, with every hand open. */

import { Board } from "../board/board.js";
import { byValue, fan } from "../board/cards.js";
import { Row } from "../board/row.js";
import { fill, h, icon } from "../lib/dom.js";
import { splitMove } from "../lib/names.js";
import { sweepWords } from "../lib/rules.js";
import { _, dotted } from "../lib/words.js";
import { playerName, sideOf } from "./wording.js";

/** @param {HTMLElement} holder @param {Review} review @param {number} near the seat at the bottom @param {number} step */
export function drawPosition(holder, review, near, step) {
  const { hands, table, piles, scope, face_up: shown } = review.positions[step];
  const play = review.plays[step];
  const middle = h("div", { role: "group", "aria-label": _("On the table") });
  const fans = hands.map(() => new Row(fan([]), { pictures: true, fanned: true }));
  const board = new Board(new Row(middle, { pictures: true }), fans);
  board.draw({ table, hands: hands.map((cards) => cards.toSorted(byValue)) });
  const played = splitMove(play?.move ?? "");
  const better = play?.verdict === "mistake" && splitMove(play.advised).card;
  board.mark("played", [played.card]);
  board.mark("taken", played.taken);
  board.mark("better", better === played.card ? [] : [better]);

  /** @param {number} seat */
  function hand(seat) {
    const side = sideOf(review, seat);
    const name = playerName(review, seat);
    const pile = _("Pile: {cards}", { cards: piles[side] });
    const sweeps = scope[side] > 0 && sweepWords(review.record.rules).count(scope[side]);
    return h(
      "div.open-hand",
      { role: "group", "aria-label": name },
      h("p.holder", seat === play?.seat && icon("forward"), h("bdi", name)),
      fans[seat].element,
      h("p.pile", dotted([pile, sweeps, shown.includes(seat) && _("Declared")])),
    );
  }

  // Play runs anticlockwise, so the next seat is the rightmost.
  const others = hands.slice(1).map((_hand, index) => (near + hands.length - 1 - index) % hands.length);
  const most = Math.max(...review.positions.map((position) => position.table.length));
  // Unseen places for the deal's fullest table keep the buttons below from moving.
  const spare = Array.from({ length: most }, () => h("span.card"));
  holder.classList.toggle("long-hands", review.positions[0].hands[0].length > 3);
  fill(
    holder,
    h("div.far-hands", ...others.map(hand)),
    h("div.open-table", h("div.spare", ...spare), middle),
    hand(near),
  );
}
