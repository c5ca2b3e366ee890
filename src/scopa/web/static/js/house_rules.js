/** The house rules in force, explained. */
import { h } from "./dom.js";
import { deckWords, houseRules } from "./names.js";

/** @param {import("./types.js").Rules} rules */
export function houseRuleNotes(rules) {
  return houseRules(rules).map((key) => {
    const { name, note } = deckWords().houseRules[key];
    return h("li", {}, h("strong", {}, `${name}. `), note);
  });
}
