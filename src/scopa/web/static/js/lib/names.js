/** What cards, players and sides are called, in the player's language and deck. */

import { settings } from "./settings.js";
import { _, listed, pgettext, words } from "./words.js";

export const deckWords = () => words.decks[settings.deck === "french" ? "french" : "italian"];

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
export const takenBy = (move) => splitMove(move).taken;

/** @param {string} card */
export const cardValue = (card) => Number.parseInt(card, 10);

/** @param {string} move */
export function moveName(move) {
  const { card, taken } = splitMove(move);
  return taken.length
    ? _("Take {taken} with {card}", { card: theCards([card]), taken: theCards(taken) })
    : _("Lay down {card}", { card: theCards([card]) });
}

export const LEVELS = /** @type {const} */ (["easy", "medium", "hard"]);

/** @param {Level} level */
export const levelName = (level) => ({ easy: _("Easy"), medium: _("Medium"), hard: _("Hard") })[level];

/** @typedef {Pick<View, "seat" | "scores">} Viewer */

/** @param {{scores: number[]}} view @param {number} seat */
export const sideOf = (view, seat) => seat % view.scores.length;

/** The seat at the bottom of the screen: the viewer's own, or the first for someone watching. @param {Viewer} view */
const nearSeat = (view) => view.seat ?? 0;

/** The seat to call "you". People who pass one device round all read it, so they go by name. @param {View} view */
export const readerOf = (view) => (view.one_device ? null : view.seat);

/** The sides, the near one first. @param {Viewer} view */
export const sidesInOrder = (view) => view.scores.map((_score, step) => sideOf(view, nearSeat(view) + step));

/** "4–2", the near side first. @param {Viewer} view */
export const scoreLine = (view, scores = view.scores) =>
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

/** @param {string} name */
const asRead = (name) => name.normalize("NFKC").toLowerCase();

/** Namesakes, such as three of Hops, are numbered in playing order. @param {string[]} names @param {number} seat */
export function distinctName(names, seat) {
  const numbered = names.map((name, own) => {
    const namesakes = [...names.keys()].filter((other) => asRead(names[other]) === asRead(name));
    return name && namesakes.length > 1 ? `${name}\u00a0${namesakes.indexOf(own) + 1}` : name;
  });
  // Someone may really be called "Bea 2".
  const clashes = numbered.filter((name) => name && asRead(name) === asRead(numbered[seat])).length > 1;
  return clashes ? `${numbered[seat]}\u00a0(${seat + 1})` : numbered[seat];
}

/** @param {string} name @param {number} number */
const withNumber = (name, number) => (number > 1 ? `${name}\u00a0${number}` : name);

/** @param {View} view @param {number} seat */
export function seatName({ seats }, seat) {
  const names = seats.map(({ kind, name, name_number }) =>
    kind === "bot" ? "Hops" : withNumber(name ?? "", name_number),
  );
  const reopened = [...seats.keys()].filter((each) => seats[each].kind === "open" && seats[each].level);
  if (!reopened.includes(seat)) return distinctName(names, seat);
  // Hops also plays a reopened seat, numbered last so that no other Hops is renamed.
  const seated = names.filter((name) => asRead(name) === "hops").length;
  return withNumber("Hops", seated + reopened.indexOf(seat) + 1);
}

/** False for a newcomer, until the next deal. @param {View} view @param {number} seat */
export const isDealtIn = (view, seat) => view.seats[seat].first_deal <= view.deal;

/** @param {View} view @param {number} seat */
export const hasStandIn = (view, seat) =>
  view.seats[seat].kind === "person" && view.seats[seat].level !== null && isDealtIn(view, seat);

/** Who made a play, or null if the viewer did. @param {View} view @param {Play} play */
export function playerName(view, { seat, move }) {
  const name = seatName(view, seat);
  if (!isDealtIn(view, seat)) return "Hops";
  const byHops =
    view.seats[seat].name && view.stand_in_plays.some((index) => view.plays[index].move === move);
  if (seat === readerOf(view)) return byHops ? _("Hops (for you)") : null;
  return byHops ? _("Hops (for {name})", { name }) : name;
}

/** Whether a newcomer could sit down. @param {View} view */
export const hasRoom = (view) => view.phase !== "finished" && view.seats.some(({ kind }) => kind === "open");

/** People at other devices. @param {View} view */
export const hasOtherPeople = (view) =>
  !view.one_device && view.seats.some(({ kind }, seat) => kind === "person" && seat !== view.seat);

/** @param {View} view @param {number} side */
export function sideName(view, side) {
  const seats = [...view.seats.keys()].filter((seat) => sideOf(view, seat) === side);
  const reader = readerOf(view);
  if (seats.length === 1) return side === reader ? pgettext("side", "You") : seatName(view, side);
  if (reader === null) return listed(seats.map((seat) => seatName(view, seat)));
  return seats.includes(reader) ? pgettext("side", "Us") : pgettext("side", "Them");
}
