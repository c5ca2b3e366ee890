/** The form for what a match with friends is played under: its target, house rules and turn clock. */

import { deckWords } from "./names.js";
import { houseRules } from "./rules.js";
import { STANDARD_RULES } from "./settings.js";

/** @param {HTMLElement} form holds the fields of the `terms` macro */
export function termsForm(form) {
  const inputs = [...form.querySelectorAll("input")].filter(({ name }) => name.startsWith("terms-"));
  const keyOf = (/** @type {HTMLInputElement} */ input) => input.name.replace("terms-", "");
  /** Keeps a value that the form has no button for. @type {Record<string, number | boolean>} */
  let given = {};

  /** Only four can be dealt a larger hand. @param {number} players */
  function seat(players) {
    given.players = players;
    form
      .querySelector("[name=terms-hand]")
      ?.closest("fieldset")
      ?.toggleAttribute("hidden", players !== 4);
  }

  return {
    seat,
    /** @param {Terms} terms */
    show({ rules, clock }) {
      given = { ...STANDARD_RULES, ...rules, clock: clock ?? 0 };
      seat(rules.players);
      for (const input of inputs) {
        const value = given[keyOf(input)];
        input.checked = input.type === "checkbox" ? value === true : input.value === `${value}`;
        const note = input.closest(".switch")?.querySelector("small");
        if (note) note.textContent = deckWords().houseRules[keyOf(input)].note;
      }
      const isStandard = !houseRules({ ...rules, players: 2 }).length;
      form.querySelector("details")?.toggleAttribute("open", !isStandard);
    },
    /** As a view has them, without the rules that are standard. @returns {Terms} */
    read() {
      const chosen = { ...given };
      for (const input of inputs) {
        if (input.type === "checkbox") chosen[keyOf(input)] = input.checked;
        else if (input.checked) chosen[keyOf(input)] = Number(input.value);
      }
      const { clock, ...rules } = chosen;
      if (rules.players !== 4) delete rules.hand;
      for (const [key, usual] of Object.entries(STANDARD_RULES)) if (rules[key] === usual) delete rules[key];
      return { rules: /** @type {Rules} */ (rules), clock: Number(clock) || null };
    },
  };
}
