/** What the coach says: the advised move and its idea, or what is wrong with another move. */

import { chip, moveChips } from "../../board/cards.js";
import { address } from "../../lib/addresses.js";
import { h, hops, refill } from "../../lib/dom.js";
import { moveName, splitMove } from "../../lib/names.js";
import { _ } from "../../lib/words.js";

/** @import { Advice } from "../state.js" */
/** @import { Table } from "../table.js" */

/** A sentence with an element in place of its `{move}`. @param {string} sentence @param {Element} move */
function around(sentence, move) {
  const [before, after] = sentence.split("\0");
  return [before, move, after];
}

const whyNot = (/** @type {Element} */ move) => around(_("Why not {move}?", { move: "\0" }), move);
const invitation = () => _("Tap another card to hear what Hops thinks of it.");
/** @param {Hint} hint */
const ownChoice = ({ move }) => around(_("The advice is {move}.", { move: "\0" }), moveChips(move));

/** Many lessons open with their idea's name, which is not said twice. @param {Hint} hint */
function afterTitle({ title, lesson }) {
  if (!title) return lesson;
  return lesson.startsWith(title) ? lesson.slice(title.length) : `. ${lesson}`;
}

/** For a screen reader. @param {Advice} advice */
export function spoken({ page, hint, note }) {
  if (!hint) return note;
  if (page === "advice") return `${moveName(hint.move)}. ${hint.title ?? ""}${afterTitle(hint)}`;
  if (!hint.why_not.length) return `${moveName(hint.move)}. ${invitation()}`;
  return [page === "stopped" && _("Wait!"), ...hint.why_not].filter(Boolean).join(" ");
}

/** @param {View} view @param {Hint} hint */
function lesson(view, hint) {
  const name =
    hint.idea && h("a", { href: address(`/guides/ideas/${hint.idea}`, { table: view.id }) }, hint.title);
  return h(
    "p",
    ...around(_("Play {move}.", { move: "\0" }), moveChips(hint.move)),
    " ",
    name,
    afterTitle(hint),
  );
}

/** @param {Hint} hint @param {(Element | string)[]} opening */
const objection = ({ why_not }, opening) => h("p", h("strong", ...opening), " ", why_not.join(" "));

/** @param {View} view @param {Advice} advice */
function paragraphs(view, { page, hint, note }) {
  if (!hint) return [h("p", note)];
  if (page === "stopped") return [objection(hint, [_("Wait!")])];
  const answer = hint.why_not.length > 0 && objection(hint, whyNot(moveChips(hint.about)));
  if (page === "why_not") return [answer || h("p", ...ownChoice(hint), " ", invitation())];
  // The style sheet shows an aside only where there is room for both.
  return [lesson(view, hint), answer && h("div.aside", answer)];
}

/** @param {Advice | null} advice */
function askingLabel(advice) {
  if (advice?.page === "why_not") return [_("Back to the hint")];
  const hint = advice?.hint;
  const card = hint && splitMove(hint.about).card;
  return card && card !== splitMove(hint.move).card ? whyNot(chip(card)) : [_("Why not this?")];
}

/** @param {Table} table @param {View} view @param {Advice | null} advice */
export function drawHint({ el }, view, advice) {
  el("coach").dataset.page = advice?.page ?? "none";
  const mood = advice?.hint && advice.page === "advice" ? "pleased" : "thinking";
  el("hint").hidden = !advice;
  refill(el("hint-text"), ...(advice ? [hops(mood), ...paragraphs(view, advice)] : []));
  refill(el("why-not"), h("span", ...askingLabel(advice)));
  const hasOthers = advice?.page === "why_not" || (advice?.hint?.compare.length ?? 0) > 1;
  el("why-not", HTMLButtonElement).disabled = !hasOthers;
  el("hint-figures", HTMLButtonElement).disabled = !advice?.hint;
}
