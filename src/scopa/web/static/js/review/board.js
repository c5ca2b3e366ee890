/** One position of a finished deal, with every hand open. */
import { byValue, cardImage, fan } from "../cards.js";
import { fill, h, icon } from "../dom.js";
import { _, ngettext } from "../i18n.js";
import { splitMove } from "../names.js";
import { playerName, sideOf } from "./wording.js";

/** @import { Review } from "./types.js" */

/** @param {HTMLElement} board @param {Review} review @param {number} near the seat at the bottom @param {number} step */
export function drawBoard(board, review, near, step) {
  const { hands, table, piles, scope } = review.positions[step];
  const play = review.plays[step];
  const played = splitMove(play?.move ?? "");
  const better = play?.verdict === "mistake" ? splitMove(play.best).card : null;

  /** @param {string} name */
  function card(name) {
    const image = cardImage(name);
    image.dataset.card = name;
    image.classList.toggle("played", name === played.card);
    image.classList.toggle("taken", played.taken.includes(name));
    image.classList.toggle("better", name === better && name !== played.card);
    return image;
  }

  /** @param {number} seat */
  function hand(seat) {
    const side = sideOf(review, seat);
    const name = playerName(review, seat);
    const pile = _("Pile: {cards}", { cards: piles[side] });
    const sweeps = scope[side] > 0 && ngettext("{n} scopa", "{n} scope", scope[side]);
    const cards = fan([...hands[seat]].sort(byValue).map(card));
    cards.dataset.zone = "hand";
    return h(
      "div",
      { class: "open-hand", role: "group", "aria-label": name },
      h("p", { class: "holder" }, seat === play?.seat && icon("forward"), h("bdi", {}, name)),
      cards,
      h("p", { class: "pile" }, [pile, sweeps].filter(Boolean).join(" · ")),
    );
  }

  // Play runs anticlockwise, so the next seat is the rightmost.
  const others = hands.slice(1).map((_hand, index) => (near + hands.length - 1 - index) % hands.length);
  const most = Math.max(...review.positions.map((position) => position.table.length));
  // Unseen places for the deal's fullest table keep the buttons below from moving.
  const spare = Array.from({ length: most }, () => h("span", { class: "card" }));
  board.classList.toggle("long-hands", review.positions[0].hands[0].length > 3);
  fill(
    board,
    h("div", { class: "far-hands" }, ...others.map(hand)),
    h(
      "div",
      { class: "open-table" },
      h("div", { class: "spare" }, ...spare),
      h("div", { "data-zone": "table", role: "group", "aria-label": _("On the table") }, ...table.map(card)),
    ),
    hand(near),
  );
}
