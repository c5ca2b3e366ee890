/** The plays of this deal, hand by hand, as far as they have been shown. */

import { chip, moveChips } from "../../board/cards.js";
import { fill, h } from "../../lib/dom.js";
import { playerName, sideOf, theCards } from "../../lib/names.js";
import { settings } from "../../lib/settings.js";
import { _, pgettext } from "../../lib/words.js";
import { playSentence } from "../playback/narration.js";

/** @import { Shown } from "../state.js" */

/** @param {View} view @param {Play} play */
function playRow(view, play) {
  const ours = sideOf(view, play.seat) === sideOf(view, view.seat ?? 0);
  // The chips are read out as a whole sentence.
  const chips = moveChips(play.move, playSentence(view, play));
  if (play.scopa) chips.append(h("span.tag", "Scopa!"));
  return h(
    "li",
    { class: ours && "ours" },
    h("bdi.who", { "aria-hidden": "true" }, playerName(view, play) ?? pgettext("side", "You")),
    chips,
  );
}

/** @param {Shown} shown */
function sections({ view, frame: { plays } }) {
  const { opening, rules } = view;
  const size = rules.players * (rules.hand ?? 3);
  const hands = Array.from({ length: Math.ceil(plays.length / size) }, (_hand, index) => [
    h("h3", _("Hand {number}", { number: index + 1 })),
    h("ol", ...plays.slice(index * size, (index + 1) * size).map((play) => playRow(view, play))),
  ]);
  const first = opening.length
    ? h("p", h("span.move", { role: "img", "aria-label": theCards(opening) }, ...opening.map(chip)))
    : h("p", _("The table is empty."));
  return [h("h3", _("Dealt to the table")), first, ...hands.flat()];
}

/** @param {HTMLElement} element */
export function mountPlays(element) {
  const list = element.appendChild(h("div"));
  let drawn = "";
  return (/** @type {Shown} */ shown) => {
    // The table redraws at every hover, and this list has up to a hundred pictures.
    const { view, frame } = shown;
    const told = [settings.deck, view.opening, frame.plays.map((play) => playSentence(view, play))].join();
    if (told !== drawn) fill(list, ...sections(shown));
    drawn = told;
  };
}
