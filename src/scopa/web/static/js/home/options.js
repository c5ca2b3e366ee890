/** The options for a new match: level, seats, length, and the other games and house rules. */

import { notify, onPress } from "../lib/dialogs.js";
import { byId, refill } from "../lib/dom.js";
import { deckWords, levelName } from "../lib/names.js";
import { houseRuleNotes, houseRules, rulesOf, rulesSummary } from "../lib/rules.js";
import { bindSettings, changeSettings, STANDARD_RULES, settings, watchSettings } from "../lib/settings.js";
import { server } from "../transport/server.js";
import { isError } from "../transport/transport.js";

/** @import { Settings } from "../lib/settings.js" */

/** Seats that only a house rule asked for go back to two. */
const standard = () => ({
  ...STANDARD_RULES,
  players: settings.players === 4 && settings.hand === 3 ? 4 : 2,
});

/** Scopone needs four: asking for it seats four, and asking for fewer deals the usual hand. @param {Partial<Settings>} changes */
function withSeating(changes) {
  if (changes.hand && changes.hand !== STANDARD_RULES.hand) return { ...changes, players: 4 };
  return changes.players && changes.players !== 4 ? { ...changes, hand: STANDARD_RULES.hand } : changes;
}

/** The server says which rules go together; a refused change is undone and explained. @param {Partial<Settings>} changes */
async function choose(changes) {
  const before = { ...settings };
  changeSettings(withSeating(changes));
  if (!houseRules(rulesOf(settings)).length) return;
  await server.checkRules(rulesOf(settings)).catch((error) => {
    if (isError(error, "unreachable")) return;
    changeSettings(before);
    notify(error.message);
  });
}

/** A named game turns its own rules on or off, and leaves the rest. @param {string} key */
function toggleGame(key) {
  const { rules } = deckWords().houseRules[key];
  const isOn = houseRules(rulesOf(settings)).includes(key);
  const off = Object.fromEntries(Object.keys(rules).map((rule) => [rule, Reflect.get(standard(), rule)]));
  return choose(isOn ? off : rules);
}

function drawOptions() {
  const rules = rulesOf(settings);
  const inForce = houseRules(rules);
  byId("play-summary").textContent = `${levelName(settings.level)} · ${rulesSummary(rules)}`;
  byId("standard").setAttribute("aria-pressed", `${!inForce.length}`);
  refill(byId("preset-notes"), ...houseRuleNotes(rules));
  for (const [key, { note }] of Object.entries(deckWords().houseRules)) {
    byId(`preset-${key}`).setAttribute("aria-pressed", `${inForce.includes(key)}`);
    const small = document.querySelector(`.switch:has([name=${key}]) small`);
    if (small) small.textContent = note;
  }
}

export function mountOptions() {
  bindSettings(byId("options", HTMLFormElement), choose);
  onPress(byId("standard"), () => changeSettings(standard()));
  for (const key of Object.keys(deckWords().houseRules)) {
    byId(`preset-${key}`).addEventListener("click", () => toggleGame(key));
  }
  watchSettings(drawOptions);
}
