/** The games and mistakes of an export, field by field. Whether a move is legal is left to the review. */

import { cleanFigures } from "../history/figures.js";
import { isDate } from "../lib/daily.js";
import { STARS } from "../lib/results.js";
import { isObject } from "../lib/storage.js";

/** @import { Game, MatchRecord, Mistake } from "../history/games.js" */
/** @typedef {(value: any) => boolean} Check */

/** Its message is the field at fault. */
export class Damage extends Error {}

const DECK = 40;
const MOST_DEALS = 400;
const CARD = "(10|[1-9])[dcsb]";

/** @param {RegExp} pattern @returns {Check} */
const text = (pattern) => (value) => typeof value === "string" && pattern.test(value);
/** @param {number} least @param {number} most @returns {Check} */
const whole = (least, most) => (value) => Number.isInteger(value) && value >= least && value <= most;
/** @param {...unknown} allowed @returns {Check} */
const oneOf =
  (...allowed) =>
  (value) =>
    allowed.includes(value);
/** @param {unknown} absent @param {Check} check @returns {Check} */
const or = (absent, check) => (value) => value === absent || check(value);
/** @param {Check} check @param {number} least @returns {Check} */
const list =
  (check, least, most = least) =>
  (value) =>
    Array.isArray(value) && value.length >= least && value.length <= most && value.every(check);

const isId = text(/^[\w-]{1,64}$/);
const isKey = text(/^[a-z][a-z_]{0,39}$/);
const isName = text(/^.{0,80}$/su);
const isCard = text(new RegExp(`^${CARD}$`));
const isMove = text(new RegExp(`^${CARD}(:${CARD}(\\+${CARD}){0,39})?$`));
const isTime = whole(0, 8.64e15);
const isScore = whole(0, 100_000);
const isSeal = or(undefined, text(/^[\da-f]{1,64}$/i));

/** Cards, or moves, in which no card is played twice. @param {Check} check @param {number} least @returns {Check} */
const distinct = (check, least) => (value) =>
  list(check, least, DECK)(value) &&
  new Set(value.map((/** @type {string} */ each) => each.split(":", 1)[0])).size === value.length;

/** @type {Check} */
const isRules = (rules) =>
  isObject(rules) &&
  whole(2, 4)(rules.players) &&
  whole(1, 1000)(rules.target) &&
  Object.keys(rules).length <= DECK &&
  Object.entries(rules).every(([key, value]) => isKey(key) && (typeof value === "boolean" || isScore(value)));

/** Only the fields that have a check. @param {any} value @param {Record<string, Check>} checks @returns {any} */
function fields(value, checks) {
  const entries = Object.entries(checks).map(([key, check]) => {
    if (!check(value?.[key])) throw new Damage(key);
    return [key, value?.[key]];
  });
  return Object.fromEntries(entries.filter(([, field]) => field !== undefined));
}

/** The checks that depend on how many play. @param {unknown} holder of the rules */
function seating(holder) {
  const { players } = fields(holder, { rules: isRules }).rules;
  const sides = players === 4 ? 2 : players;
  return {
    isSeat: whole(0, players - 1),
    isSide: whole(0, sides - 1),
    areNames: list(isName, players),
    areScores: list(isScore, sides),
  };
}

/** @param {unknown} saved @param {Game} game @returns {MatchRecord} */
function checkedRecord(saved, game) {
  const { isSeat, areNames, areScores } = seating(game);
  const record = fields(saved, {
    format: oneOf(1),
    rules: (rules) => isRules(rules) && rules.players === game.rules.players,
    names: areNames,
    started_at: or(undefined, areScores),
    deals: list(isObject, game.deals),
  });
  const deal = {
    dealer: isSeat,
    deck: distinct(isCard, DECK),
    moves: distinct(isMove, DECK - 4),
    salt: isSeal,
    seal: isSeal,
  };
  return { ...record, deals: record.deals.map((/** @type {unknown} */ each) => fields(each, deal)) };
}

/** @param {any} saved @returns {{game: Game, record: MatchRecord | null}} */
export function checkedGame(saved) {
  const { isSeat, isSide, areNames, areScores } = seating(saved);
  const { record, figures, ...game } = fields(saved, {
    id: isId,
    at: isTime,
    seat: or(null, isSeat),
    kind: oneOf("match", "practice", "known", "one_device"),
    against: oneOf(...Object.keys(STARS)),
    rated: oneOf(false, saved.kind === "match"),
    names: areNames,
    rules: isRules,
    scores: areScores,
    winner: or(null, isSide),
    resigned: or(null, isSeat),
    deals: whole(0, MOST_DEALS),
    date: or(null, (date) => typeof date === "string" && isDate(date)),
    figures: or(undefined, (value) => !!cleanFigures(value)),
    record: or(null, isObject),
  });
  return {
    game: { ...game, recorded: false, ...(figures && { figures: cleanFigures(figures) }) },
    record: record && checkedRecord(record, game),
  };
}

/** @param {unknown} saved @returns {Mistake} */
export function checkedMistake(saved) {
  const mistake = fields(saved, {
    id: text(/^[\w-]{1,80}$/),
    game: isId,
    at: isTime,
    deal: whole(1, MOST_DEALS),
    play: whole(0, DECK),
    move: isMove,
    idea: or(null, isKey),
    loss: (loss) => Number.isFinite(loss) && loss >= 0 && loss <= 1000,
    position: isObject,
  });
  const { isSeat, areScores } = seating(mistake.position);
  const position = fields(mistake.position, {
    rules: isRules,
    dealer: isSeat,
    scores: areScores,
    opening: distinct(isCard, 0),
    moves: distinct(isMove, 0),
    hand: distinct(isCard, 1),
    declared: or(undefined, list(isObject, 0, DECK)),
  });
  const shown = { play: whole(0, DECK), seat: isSeat, cards: distinct(isCard, 1) };
  if (position.declared)
    position.declared = position.declared.map((/** @type {object} */ hand) => fields(hand, shown));
  return { ...mistake, position };
}
