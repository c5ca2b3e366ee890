/** The coach's marks on the cards: the advised move, or what might follow another. */

import { cardImage } from "../../board/cards.js";
import { putAt } from "../../board/spread.js";
import { h } from "../../lib/dom.js";
import { splitMove } from "../../lib/names.js";
import { _ } from "../../lib/words.js";

/** @import { Advice } from "../state.js" */
/** @import { Table } from "../table.js" */

/** The learner's card laid down, and the card that answers it. */
export const WHAT_IF_CARDS = 2;

/** A card that is not really there. @param {string} card @param {string} label @param {string} kind */
function whatIfCard(card, label, kind) {
  const element = h(
    "span",
    { class: `what-if ${kind}`, "aria-hidden": "true" },
    cardImage(card),
    h("b", label),
  );
  element.dataset.whatIf = card;
  return element;
}

/** @param {Table} table @param {Hint | null} hint */
function showWhatIf({ board }, hint) {
  const [own, reply] = [splitMove(hint?.about ?? ""), splitMove(hint?.reply ?? "")];
  board.mark("questioned", [own.card]);
  board.mark("spent", own.taken);
  board.mark(
    "threatened",
    reply.taken.filter((card) => card !== own.card),
  );
  for (const old of board.table.element.querySelectorAll(".what-if")) old.remove();
  if (!hint?.reply) return;
  const cards = [whatIfCard(reply.card, _("What if"), "reply")];
  const kind = reply.taken.includes(own.card) ? "threatened" : "";
  if (!own.taken.length) cards.unshift(whatIfCard(own.card, _("Yours"), kind));
  // On a crowded table the marks and the words have to do.
  const places = board.table.freePlaces(cards.length);
  if (places.length < cards.length) return;
  board.table.element.append(...cards.map((card, index) => putAt(card, places[index])));
}

/** @param {Table} table @param {Advice | null} advice */
export function markAdvice(table, advice) {
  const hint = advice?.hint ?? null;
  const move = (advice?.page === "advice" && hint?.move) || "";
  const { card, taken } = splitMove(move);
  table.board.mark("advised", [card, ...taken]);
  for (const choice of table.el("choices").children)
    choice.classList.toggle("advised", choice.getAttribute("data-move") === move);
  showWhatIf(table, !move && hint?.why_not.length ? hint : null);
}
