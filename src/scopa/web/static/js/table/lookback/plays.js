/** The plays of this deal, hand by hand, as far as they have been shown. */

import { cardChips, moveChips } from "../../board/cards.js";
import { fill, h } from "../../lib/dom.js";
import { playerName, sideOf } from "../../lib/names.js";
import { sweepWords } from "../../lib/rules.js";
import { settings } from "../../lib/settings.js";
import { _, pgettext } from "../../lib/words.js";
import { declarationSentence, openingSentence, playSentence } from "../playback/narration.js";

/** @import { Shown } from "../state.js" */

/** @param {View} view @param {Play} play */
function playRow(view, play) {
  const ours = sideOf(view, play.seat) === sideOf(view, view.seat ?? 0);
  // The chips are read out as a whole sentence.
  const chips = moveChips(play.move, playSentence(view, play));
  if (play.scopa) chips.append(h("span.tag", sweepWords(view.rules).cry));
  return h(
    "li",
    { class: ours && "ours" },
    h("bdi.who", { "aria-hidden": "true" }, playerName(view, play) ?? pgettext("side", "You")),
    chips,
  );
}

/** @param {View} view @param {import("../playback/frames.js").Declaration} declaration */
const declarationRow = (view, declaration) =>
  h("li.told", cardChips(declaration.cards), h("small", declarationSentence(view, declaration)));

/** @param {Shown} shown */
function sections({ view, frame: { plays, declared } }) {
  const { opening, rules } = view;
  const size = rules.players * (rules.hand ?? 3);
  /** @type {HTMLElement[][]} */
  const rows = [];
  for (let index = 0; index <= plays.length; index += 1) {
    const declaration = declared.find(({ play }) => play === index);
    const told = [
      declaration && declarationRow(view, declaration),
      plays[index] && playRow(view, plays[index]),
    ];
    const hand = Math.floor(index / size);
    for (const row of told) if (row) rows[hand] = [...(rows[hand] ?? []), row];
  }
  return [
    h("h3", _("Dealt to the table")),
    h("p", opening.length ? cardChips(opening) : _("The table is empty.")),
    view.opening_scope > 0 && h("p", h("small", openingSentence(view))),
    ...rows.flatMap((hand, index) => [h("h3", _("Hand {number}", { number: index + 1 })), h("ol", ...hand)]),
  ];
}

/** @param {HTMLElement} element */
export function mountPlays(element) {
  const list = element.appendChild(h("div"));
  let drawn = "";
  return (/** @type {Shown} */ shown) => {
    // The table redraws at every hover, and this list has up to a hundred pictures.
    const { view, frame } = shown;
    const told = [
      settings.deck,
      view.opening,
      frame.declared.length,
      frame.plays.map((play) => playSentence(view, play)),
    ].join();
    if (told !== drawn) fill(list, ...sections(shown));
    drawn = told;
  };
}
