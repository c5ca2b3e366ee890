/**
 * A played deal as a link that carries all of it, so that no server has to remember anything.
 *
 * The fragment is a format digit and then one large number in base 62, which has no sign that a chat app would
 * take for markup. The number's digits in mixed radixes are the deal's fields. It is multiplied by a prime, so a
 * link that has lost or changed a character no longer divides. Links are sent for good: format 1 never changes.
 */

import { address } from "../lib/addresses.js";
import { _ } from "../lib/words.js";

/**
 * @typedef {Api["SenderView"]} Outcome what one person made of the deal
 * @typedef {object} SentDeal
 * @property {Rules} rules
 * @property {number} dealer
 * @property {string[]} deck
 * @property {number} seat
 * @property {Level | null} level that the sender played, or null for people
 * @property {Outcome[]} outcomes the sender's and, in an answer, that of whoever sent it first
 */

const FORMAT = "1";
const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const PRIME = 4_294_967_291n;
const [FEW, BYTE] = [8, 256];
const LONGEST_LINK = 2000;
const LONGEST_NAME = 24;
const DECK = [..."dcsb"].flatMap((suit) =>
  Array.from({ length: 10 }, (_card, index) => `${index + 1}${suit}`),
);
const LEVELS = /** @type {(Level | null)[]} */ ([null, "easy", "medium", "hard"]);

/** Without what a table would refuse in a name. @param {string} name */
function tidy(name) {
  const plain = name.replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, "").trim();
  const cut = [...plain].slice(0, LONGEST_NAME).join("").trim();
  return /[^\p{Default_Ignorable_Code_Point}\p{Cf}\p{M}\s\u2800]/u.test(cut) ? cut : _("Player");
}

/** "switch,hand=9": by name, so that a new game needs no new format. @param {Rules} rules */
const rulesText = ({ players: _players, target: _target, ...house }) =>
  Object.entries(house)
    .flatMap(([key, value]) => (value === true ? key : value ? `${key}=${value}` : []))
    .join();

/** @param {string} text */
const rulesFrom = (text) =>
  Object.fromEntries(
    (text ? text.split(",") : []).map((rule) => rule.split("=")).map(([key, value]) => [key, +value || true]),
  );

/** @param {SentDeal} deal */
function pack({ rules, dealer, deck, seat, level, outcomes }) {
  let [number, scale] = [0n, 1n];
  const put = (/** @type {number} */ digit, /** @type {number} */ radix) => {
    number += scale * BigInt(digit);
    scale *= BigInt(radix);
  };
  const putBytes = (/** @type {Iterable<number>} */ bytes) => {
    for (const byte of [[...bytes].length, ...bytes]) put(byte, BYTE);
  };
  const putText = (/** @type {string} */ text) => putBytes(new TextEncoder().encode(text));

  const left = [...DECK];
  for (const card of deck) {
    put(left.indexOf(card), left.length);
    left.splice(left.indexOf(card), 1);
  }
  for (const digit of [rules.players, dealer, seat, LEVELS.indexOf(level)]) put(digit, FEW);
  putText(rulesText(rules));
  for (const { name, points, coached } of outcomes) {
    put(Number(coached), 2);
    putBytes(points);
    putText(tidy(name));
  }
  return number;
}

/** @param {bigint} number @returns {SentDeal} */
function unpack(number) {
  const take = (/** @type {number} */ radix) => {
    const digit = Number(number % BigInt(radix));
    number /= BigInt(radix);
    return digit;
  };
  const takeBytes = () => Array.from({ length: take(BYTE) }, () => take(BYTE));
  const takeText = () => new TextDecoder().decode(new Uint8Array(takeBytes()));

  const left = [...DECK];
  const deck = DECK.flatMap(() => left.splice(take(left.length), 1));
  const [players, dealer, seat, level] = [take(FEW), take(FEW), take(FEW), LEVELS[take(FEW)] ?? null];
  const rules = { ...rulesFrom(takeText()), players, target: 1 };
  const outcomes = [];
  while (number) outcomes.push({ coached: take(2) > 0, points: takeBytes(), name: tidy(takeText()) });
  return { rules, dealer, deck, seat, level, outcomes };
}

/** @param {SentDeal} deal */
export function linkTo(deal) {
  const base = BigInt(DIGITS.length);
  let code = "";
  for (let rest = pack(deal) * PRIME; rest; rest /= base) code = DIGITS[Number(rest % base)] + code;
  return new URL(`${address("/deal")}#${FORMAT}${code}`, location.href).href;
}

/** Null unless it is whole. @param {string} code */
function dealIn(code) {
  let number = 0n;
  for (const digit of code.slice(1)) number = number * BigInt(DIGITS.length) + BigInt(DIGITS.indexOf(digit));
  const deal = code[0] === FORMAT && number % PRIME === 0n ? unpack(number / PRIME) : null;
  const [sides, ...others] = deal?.outcomes.map(({ points }) => points.length) ?? [];
  return sides > 1 && others.length < 2 && others.every((each) => each === sides) ? deal : null;
}

/**
 * Punctuation or words stuck to its end, and a line break within it, do a link no harm.
 * @param {string} fragment
 * @returns {SentDeal | null}
 */
export function readLink(fragment) {
  const runs =
    fragment
      .slice(0, LONGEST_LINK)
      .replace(/%[\dA-F]{2}/gi, " ")
      .match(/[\dA-Z]+/gi) ?? [];
  for (let count = 1; count <= Math.min(runs.length, FEW); count += 1) {
    const deal = dealIn(runs.slice(0, count).join(""));
    if (deal) return deal;
  }
  return null;
}
