/** The house rules, all of which come from the server's words, and the rules that the player has chosen. */

import { h } from "./dom.js";
import { deckWords } from "./names.js";
import { _, dotted, words } from "./words.js";

/** @import { Settings } from "./settings.js" */

/** The house rules in force, by key. @param {Rules} rules */
export function houseRules(rules) {
  const all = deckWords().houseRules;
  return Object.keys(all).filter((key) => {
    // The number of players tells a game apart only when it sets nothing else.
    const set = Object.entries(all[key].rules);
    return set.every(([name, value]) => rules[name] === value || (name === "players" && set.length > 1));
  });
}

/** @param {Rules} rules */
export const explainedRules = (rules) => houseRules(rules).map((key) => deckWords().houseRules[key]);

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
