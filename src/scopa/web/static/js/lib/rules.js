/** The house rules, all of which come from the server's words, and the rules that the player has chosen. */

import { h } from "./dom.js";
import { deckWords } from "./names.js";
import { _, dotted, ngettext, words } from "./words.js";

/** @import { Settings } from "./settings.js" */

/** The house rules that these rules set, by key. @param {Partial<Rules>} rules */
export function chosenRules(rules) {
  const all = deckWords().houseRules;
  return Object.keys(all).filter((key) => {
    // The number of players tells a game apart only when it sets nothing else.
    const set = Object.entries(all[key].rules);
    return set.every(([name, value]) => rules[name] === value || (name === "players" && set.length > 1));
  });
}

/** Those that come with another. @param {Partial<Rules>} rules */
export const includedRules = (rules) =>
  chosenRules(rules).flatMap((key) => deckWords().houseRules[key].includes);

/** Those worth naming, with the games first. @param {Partial<Rules>} rules */
export function houseRules(rules) {
  const [all, included] = [deckWords().houseRules, includedRules(rules)];
  const isLater = (/** @type {string} */ key) => Number(!(all[key].game || all[key].rules.players));
  return chosenRules(rules)
    .filter((key) => !included.includes(key))
    .sort((one, other) => isLater(one) - isLater(other));
}

/** The named game, unless it is Scopa. @param {Partial<Rules>} rules */
export const gameOf = (rules) =>
  houseRules(rules)
    .map((key) => deckWords().houseRules[key].game)
    .findLast(Boolean);

/** What this game calls a scopa. @param {Rules} rules */
export function sweepWords(rules) {
  const own = gameOf(rules)?.sweep;
  return {
    row: own?.row ?? "scope",
    cry: own?.cry ?? _("Scopa!"),
    late: own?.late ?? _("The last play of a deal is never a scopa."),
    risk: own?.risk ?? _("Risk of a scopa"),
    count: (/** @type {number} */ n) =>
      own?.[n === 1 ? "one" : "many"].replace("{n}", `${n}`) ?? ngettext("{n} scopa", "{n} scope", n),
  };
}

/** @param {Rules} rules */
const explainedRules = (rules) => houseRules(rules).map((key) => deckWords().houseRules[key]);

/** @param {Rules} rules */
export const houseRuleNames = (rules) => explainedRules(rules).map(({ name }) => name);

/** @param {Rules} rules */
export const houseRuleNotes = (rules) =>
  explainedRules(rules).map(({ name, note }) => h("li", h("strong", `${name}. `), note));

/** @param {Rules} rules */
export function rulesSummary(rules) {
  const seating = { 2: _("Two players"), 4: _("Partners") }[rules.players];
  const length = rules.target === 1 ? _("Quick game") : _("To {target}", { target: rules.target });
  return dotted([seating, ...houseRuleNames(rules), length]);
}

/** @param {Terms} terms */
export const termsSummary = ({ rules, clock }) =>
  dotted([rulesSummary(rules), clock && _("{seconds} s a turn", { seconds: clock })]);

/** @param {Settings} chosen @returns {Rules} */
export function rulesOf(chosen) {
  const { players, target, hand } = chosen;
  return {
    players,
    target,
    hand,
    ...Object.fromEntries(words.switches.map((key) => [key, Reflect.get(chosen, key)])),
  };
}
