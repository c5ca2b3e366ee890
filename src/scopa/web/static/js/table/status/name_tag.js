/** Names for tight places. Cut short, they keep the letters that tell them apart: "Fra…sca", "Fra…sco". */

import { h } from "../../lib/dom.js";
import { seatName, sideName } from "../../lib/names.js";

const LETTERS_KEPT = 3;

/** Each with its accents. @param {string} name */
const lettersOf = (name) => name.match(/\P{M}\p{M}*/gu) ?? [];

/** @param {string[]} names @param {number} index */
function nameTag(names, index) {
  const letters = lettersOf(names[index]);
  const shared = names.map(lettersOf).map((other, place) => {
    const differs = letters.findIndex((letter, at) => letter.toLowerCase() !== other[at]?.toLowerCase());
    return place === index ? 0 : differs < 0 ? letters.length : differs;
  });
  const end = Math.max(...shared) + 1;
  const cuts = end > LETTERS_KEPT ? [0, end - LETTERS_KEPT, end] : [0];
  return h(
    "bdi.name-tag",
    ...cuts.map((cut, part) => h("span", letters.slice(cut, cuts[part + 1]).join(""))),
  );
}

/** @param {View} view @param {number} seat */
export function seatTag(view, seat) {
  const names = view.seats.map((_sitter, each) => seatName(view, each));
  return nameTag(names, seat);
}

/** @param {View} view @param {number} side */
export function sideTag(view, side) {
  const names = view.scores.map((_score, each) => sideName(view, each));
  return nameTag(names, side);
}
