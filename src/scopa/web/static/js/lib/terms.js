/** The form for what a match is played under: its game, target, house rules and turn clock. */

import { notify } from "./dialogs.js";
import { refill } from "./dom.js";
import { deckWords } from "./names.js";
import { chosenRules, gameOf, houseRules, includedRules } from "./rules.js";
import { STANDARD_RULES } from "./settings.js";
import { _, words } from "./words.js";

/** @typedef {Partial<Rules>} Chosen the rules, and the clock */

const USUAL_TARGET = 11;
const PAIRS = 4;

/** Why these rules can't be played, if they can't. @param {Chosen} rules */
export function refusalOf(rules) {
  const keys = chosenRules(rules);
  return words.clashes.find(([one, other]) => keys.includes(one) && keys.includes(other))?.[2];
}

/**
 * A named game replaces the last one, and keeps the switches that go with it. Standard Scopa keeps none.
 * @param {Chosen} before @param {string} key
 */
function withGame(before, key) {
  const all = deckWords().houseRules;
  const chosen = Object.assign({ ...before, ...STANDARD_RULES }, all[key]?.rules);
  const switches = houseRules(before).filter((other) => words.switches.includes(other) && !all[other].game);
  for (const other of all[key] ? switches : []) {
    const isRefused = refusalOf(Object.assign({ ...chosen }, all[other].rules));
    if (!isRefused && !all[key].includes.includes(other)) Object.assign(chosen, all[other].rules);
  }
  const [was, target] = [before, chosen].map((rules) => gameOf(rules)?.target ?? USUAL_TARGET);
  return was === target ? chosen : { ...chosen, target };
}

/**
 * @param {HTMLElement} form holds the fields of the `terms` macro and, if that can change, the number of players
 * @param {(terms: Terms) => void} [onChange]
 */
export function termsForm(form, onChange) {
  const inputs = [...form.querySelectorAll("input")];
  const fields = inputs.filter(({ name }) => name.startsWith("terms-"));
  const seats = inputs.filter(({ name }) => name === "seats" || name === "players");
  const games = [...form.querySelectorAll("button")].filter(({ name }) => name === "terms-game");
  const keyOf = (/** @type {HTMLInputElement} */ input) => input.name.replace("terms-", "");
  const seatsFor = (/** @type {unknown} */ players) =>
    seats.find(({ value, disabled }) => value === `${players}` && !disabled);
  /** It keeps a value that the form has no button for. @type {Chosen} */
  let chosen = {};
  /** How many played until a game asked for pairs. @type {Chosen | null} */
  let seatedBefore = null;

  function draw() {
    const all = deckWords().houseRules;
    const included = includedRules(chosen);
    const named = houseRules(chosen).filter((key) => all[key].game);
    for (const button of games) {
      const rule = all[button.value];
      button.setAttribute("aria-pressed", `${rule ? named.includes(button.value) : !named.length}`);
      button.hidden = !!rule?.rules.players && chosen.players !== PAIRS && !seatsFor(PAIRS);
    }
    const notes = named.map((key) => all[key].note).join(" ");
    const standard = _("Take a card of the same value, or cards that add up to yours.");
    refill(/** @type {HTMLElement} */ (form.querySelector(".game-note")), notes || standard);
    for (const input of fields) {
      const key = keyOf(input);
      input.disabled = included.includes(key);
      input.checked =
        input.type === "checkbox" ? input.disabled || !!chosen[key] : input.value === `${chosen[key]}`;
      input.closest(".switch")?.querySelector("small")?.replaceChildren(all[key].note);
      if (key === "hand") input.closest("fieldset")?.toggleAttribute("hidden", chosen.players !== PAIRS);
    }
  }

  /** As a view has them, without the rules that are standard. @returns {Terms} */
  function read() {
    const { clock, ...rules } = chosen;
    for (const [key, usual] of Object.entries(STANDARD_RULES)) if (rules[key] === usual) delete rules[key];
    return { rules: /** @type {Rules} */ (rules), clock: Number(clock) || null };
  }

  /** @param {Chosen} wanted */
  function change(wanted) {
    const refusal = refusalOf(wanted);
    if (refusal) notify(refusal);
    else chosen = wanted;
    draw();
    onChange?.(read());
  }

  for (const input of fields) {
    input.addEventListener("input", () => {
      const key = keyOf(input);
      if (input.type === "radio") return change({ ...chosen, [key]: Number(input.value) });
      change(Object.assign({ ...chosen, [key]: false }, input.checked && deckWords().houseRules[key].rules));
    });
  }
  for (const button of games) {
    button.addEventListener("click", () => {
      const wanted = withGame({ ...chosen, ...seatedBefore }, button.value);
      const { players } = seatedBefore ?? chosen;
      change(wanted);
      seatsFor(wanted.players)?.click();
      seatedBefore = wanted.players === players ? null : { players };
    });
  }
  for (const radio of seats) {
    radio.addEventListener("input", () => {
      const players = Number(radio.value);
      seatedBefore = null;
      // Only four can be dealt a larger hand.
      change({ ...chosen, players, hand: players === PAIRS ? chosen.hand : STANDARD_RULES.hand });
    });
  }

  return {
    read,
    /** @param {Terms} terms */
    show({ rules, clock }) {
      chosen = { ...STANDARD_RULES, ...rules, clock: clock ?? 0 };
      if (rules.players !== PAIRS) seatedBefore = null;
      for (const radio of seats) radio.checked = radio.value === `${rules.players}`;
      draw();
      if (fields.some((input) => input.type === "checkbox" && input.checked && !input.disabled))
        form.querySelector("details")?.toggleAttribute("open", true);
    },
  };
}
