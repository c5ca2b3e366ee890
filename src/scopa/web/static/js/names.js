/** What cards, players, sides and rules are called, in the player's language and deck. */
import { _, listed, pgettext, words } from "./i18n.js";
import { settings } from "./settings.js";

/** @import { Level, Rules, View } from "./types.js" */

export const deckWords = () => words.decks[settings.deck];

/** "3 of coins" @param {string} card */
export const cardName = (card) => deckWords().cards[card][0];

/** "the 3 of cups and the settebello" @param {string[]} cards */
export const theCards = (cards) => listed(cards.map((card) => deckWords().cards[card][1]));

/** @param {string} category */
export const categoryName = (category) => deckWords().categories[category];

/** @param {string} move */
export function splitMove(move) {
  const [card, taken] = move.split(":");
  return { card, taken: taken?.split("+") ?? [] };
}

/** @param {string} move */
export function moveName(move) {
  const { card, taken } = splitMove(move);
  return taken.length
    ? _("Take {taken} with {card}", { card: theCards([card]), taken: theCards(taken) })
    : _("Lay down {card}", { card: theCards([card]) });
}

/** @param {Level} level */
export const levelName = (level) => ({ easy: _("Easy"), medium: _("Medium"), hard: _("Hard") })[level];

/** The house rules in force, by key. @param {Rules} rules */
export function houseRules(rules) {
  const on = {
    ...rules,
    three: rules.players === 3,
    scopone: rules.hand === 9,
    scientifico: rules.hand === 10,
  };
  return Object.keys(deckWords().houseRules).filter((key) => on[/** @type {keyof typeof on} */ (key)]);
}

/** @param {Rules} rules */
export const houseRuleNames = (rules) => houseRules(rules).map((key) => deckWords().houseRules[key].name);

/** @param {Rules} rules */
export function rulesSummary(rules) {
  const seating = { 2: _("Two players"), 4: _("Partners") }[rules.players];
  const length = rules.target === 1 ? _("Quick game") : _("To {target}", { target: rules.target });
  return [...(seating ? [seating] : []), ...houseRuleNames(rules), length].join(" · ");
}

/** @param {{scores: number[]}} view @param {number} seat */
export const sideOf = (view, seat) => seat % view.scores.length;

/** The seat at the bottom of the screen: the viewer's own, or the first for someone watching. @param {View} view */
const nearSeat = (view) => view.seat ?? 0;

/** The sides, the near one first. @param {View} view */
export const sidesInOrder = (view) => view.scores.map((_score, step) => sideOf(view, nearSeat(view) + step));

/** "4–2", the near side first. @param {View} view @param {number[]} scores */
export const scoreLine = (view, scores) =>
  sidesInOrder(view)
    .map((side) => scores[side])
    .join("–");

/** Play runs anticlockwise, so the next seat is on the right. @param {View} view @param {number} seat */
export function placeOf(view, seat) {
  const { players } = view.rules;
  const steps = (seat - nearSeat(view) + players) % players;
  if (steps === 0) return "near";
  if (steps * 2 === players) return "across";
  return steps === 1 ? "right" : "left";
}

/** Namesakes, such as three of Hops, are numbered in playing order. @param {string[]} names @param {number} seat */
export function distinctName(names, seat) {
  const namesakes = [...names.keys()].filter((other) => names[other] === names[seat]);
  return namesakes.length > 1 ? `${names[seat]}\u00a0${namesakes.indexOf(seat) + 1}` : names[seat];
}

/** @param {View} view @param {number} seat */
export function seatName(view, seat) {
  const names = view.seats.map(({ kind, name }) => name ?? (kind === "bot" ? "Hops" : ""));
  return distinctName(names, seat);
}

/** @param {View} view */
export const hasCompany = (view) =>
  view.seats.some(({ kind }, seat) => kind === "person" && seat !== view.seat);

/** @param {View} view @param {number} side */
export function sideName(view, side) {
  const seats = [...view.seats.keys()].filter((seat) => sideOf(view, seat) === side);
  if (seats.length === 1) return side === view.seat ? pgettext("side", "You") : seatName(view, side);
  if (view.seat === null) return listed(seats.map((seat) => seatName(view, seat)));
  return seats.includes(view.seat) ? pgettext("side", "Us") : pgettext("side", "Them");
}
