/** All that a solver needs besides the cards in play: the points, the unseen cards, and how the deal got here. */

import { byValue, chip, moveChips } from "../board/cards.js";
import { tellPlay } from "../board/narration.js";
import { drawUnseen } from "../board/unseen.js";
import { definition, h, icon, refill } from "../lib/dom.js";
import { categoryName, deckWords, scoreLine, sideOf, sidesInOrder } from "../lib/names.js";
import { houseRuleNames, houseRuleNotes } from "../lib/rules.js";
import { _, dotted, pgettext } from "../lib/words.js";

/** @import { Finder } from "../lib/dom.js" */
/** @import { Puzzle } from "./run.js" */

/** Null for the solver. @param {Puzzle} puzzle @param {number} seat */
export const nameOf = ({ position, names }, seat) => {
  if (seat === position.seat) return null;
  return sideOf(position, seat) === sideOf(position, position.seat) ? _("Your partner") : names[seat];
};

/** @param {Puzzle} puzzle @param {number} side */
function sideName(puzzle, side) {
  const { position } = puzzle;
  if (position.rules.players < 4) return nameOf(puzzle, side) ?? pgettext("side", "You");
  return side === sideOf(position, position.seat) ? pgettext("side", "Us") : pgettext("side", "Them");
}

/** @param {Puzzle} puzzle @param {Play} play */
export const playSentence = (puzzle, play) =>
  tellPlay(nameOf(puzzle, play.seat), play, puzzle.position.rules);

/** @param {Position} position @returns {Position["standings"]} */
const pointsOf = ({ standings, scope }) => [
  ...standings.filter(({ category }) => category !== "scope"),
  { category: "scope", counts: scope, settled: false, winner: null, text: "" },
];

/** @param {Position["standings"][number]} standing @param {number} side */
function countCell({ category, counts, settled, winner }, side) {
  const won = settled && winner === side;
  const count = deckWords().sheet[category].counted || counts[side] > 1 ? `${counts[side]}` : !won && "–";
  return h("td", { class: won && "won" }, count, won && icon("check"));
}

/** @param {Puzzle} puzzle */
function standingsTable(puzzle) {
  const sides = sidesInOrder(puzzle.position);
  const head = sides.map((side) => h("th", { scope: "col" }, sideName(puzzle, side)));
  const rows = pointsOf(puzzle.position).map((point) =>
    h(
      "tr",
      h("th", { scope: "row" }, categoryName(point.category)),
      ...sides.map((side) => countCell(point, side)),
      h("td.outlook", point.text),
    ),
  );
  return h("table", h("thead", h("tr", h("td"), ...head, h("td.outlook"))), h("tbody", ...rows));
}

/** By suit, as the primiera is counted. @param {Puzzle} puzzle */
const piles = (puzzle) =>
  sidesInOrder(puzzle.position).map((side) => {
    const cards = puzzle.position.piles[side].toSorted(
      (a, b) => a.slice(-1).localeCompare(b.slice(-1)) || byValue(a, b),
    );
    return definition(
      sideName(puzzle, side),
      cards.length ? h("span.move", ...cards.map(chip)) : _("No cards yet"),
    );
  });

/** The other players' declared hands. @param {Puzzle} puzzle */
const shownHands = (puzzle) =>
  puzzle.position.face_up.map((cards, seat) => {
    const name = nameOf(puzzle, seat);
    if (!name || !cards.length) return null;
    return definition(_("{name} shows", { name }), h("span.move", ...cards.toSorted(byValue).map(chip)));
  });

/** @param {Puzzle} puzzle */
function story(puzzle) {
  const { stock, held, seat, last_capture: taker, last_play: last } = puzzle.position;
  const others = held.slice(1).map((_held, step) => held[(seat + step + 1) % held.length]);
  const shown = shownHands(puzzle).filter(Boolean);
  const lastName = last && (nameOf(puzzle, last.seat) ?? pgettext("side", "You"));
  return [
    ...shown,
    definition(_("Stock"), `${stock}`),
    shown.length < others.length &&
      definition(others.length > 1 ? _("Other hands") : _("Other hand"), others.join(" · ")),
    definition(_("Took last"), taker === null ? _("Nobody") : sideName(puzzle, taker)),
    last &&
      definition(
        last.move.includes(":")
          ? _("{name} took", { name: `${lastName}` })
          : _("{name} laid down", { name: `${lastName}` }),
        moveChips(last.move, playSentence(puzzle, last)),
      ),
  ];
}

/** @param {Position} position */
function lettering(position) {
  const { rules, scores, dealer, seat } = position;
  const score = `${_("Points ({target}):", { target: rules.target })} ${scoreLine(position)}`;
  return dotted([
    scores.some(Boolean) && score,
    rules.target === 1 && _("Quick game"),
    rules.players === 4 && _("Partners"),
    ...houseRuleNames(rules),
    dealer === seat && _("You deal"),
  ]);
}

/** @param {Finder} el @param {Puzzle} puzzle */
function drawHidden(el, puzzle) {
  const { unseen, stock, held, seat } = puzzle.position;
  const rival = !stock && held.length === 2 && unseen.length > 0 && puzzle.names[1 - seat];
  const lastHand = rival
    ? _("Last hand: the unseen cards are {name}’s", { name: rival })
    : _("Still unseen, all in the other hands");
  refill(el("hidden-title"), stock || !unseen.length ? _("Still unseen") : lastHand);
  drawUnseen(el("unseen"), unseen);
  refill(el("known"), ...(rival ? unseen.toSorted(byValue).map(chip) : []));
  el("unseen").hidden = !!rival;
}

/** @param {Finder} el @param {Puzzle} puzzle */
export function drawFacts(el, puzzle) {
  const { rules } = puzzle.position;
  Object.assign(el("game").dataset, { hand: rules.hand ?? 3, sides: puzzle.position.scores.length });
  for (const id of ["points", "all-points"]) refill(el(id), standingsTable(puzzle));
  for (const id of ["piles", "all-piles"]) refill(el(id), ...piles(puzzle));
  refill(el("story"), ...story(puzzle));
  refill(el("lettering"), lettering(puzzle.position));
  refill(el("house-rules"), ...houseRuleNotes(rules));
  drawHidden(el, puzzle);
}

/** @param {Puzzle} puzzle */
export function pointsSentence({ position }) {
  const points = pointsOf(position).map(({ category, counts, text }) => {
    const counted = deckWords().sheet[category].counted ? ` ${scoreLine(position, counts)}` : "";
    return `${categoryName(category)}${counted}. ${text}`;
  });
  return [...points, lettering(position)].join(" ");
}
