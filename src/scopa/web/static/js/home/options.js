/** The options for a new match: level, seats, length, and the other games and house rules. */
import { api, isError } from "../api.js";
import { notify } from "../dialogs.js";
import { button, byId, h, refill } from "../dom.js";
import { deckWords, houseRules, levelName, rulesSummary } from "../names.js";
import { bindSettings, changeSettings, rulesOf, settings, watchSettings } from "../settings.js";

/** @import { Settings } from "../settings.js" */

const STANDARD = { hand: 3, napola: false, re_bello: false, ace_sweeps: false, fifteen: false };

/** @type {Record<string, Partial<Settings>>} */
const PRESETS = {
  three: { players: 3 },
  scopone: { players: 4, hand: 9 },
  scientifico: { players: 4, hand: 10 },
  napola: { napola: true },
  re_bello: { re_bello: true },
  ace_sweeps: { ace_sweeps: true },
  fifteen: { fifteen: true },
};

/** Seats that only a house rule asked for go back to two. */
const standard = () => ({ ...STANDARD, players: settings.players === 4 && settings.hand === 3 ? 4 : 2 });

/** The server says which rules go together; a refused change is undone and explained. @param {Partial<Settings>} changes */
async function choose(changes) {
  const before = settings;
  // Scopone needs four, so asking for fewer players asks for the usual hand.
  changeSettings(changes.players && changes.players !== 4 ? { ...changes, hand: STANDARD.hand } : changes);
  if (!houseRules(rulesOf(settings)).length) return;
  await api("POST", "/rules", { body: rulesOf(settings) }).catch((error) => {
    if (isError(error, "unreachable")) return;
    changeSettings(before);
    notify(error.message);
  });
}

/** @param {string} key */
function presetButton(key) {
  const { name, note } = deckWords().houseRules[key];
  const pick = () => {
    const isOn = houseRules(rulesOf(settings)).includes(key);
    changeSettings({ ...standard(), ...(isOn ? {} : PRESETS[key]) });
    byId("play").focus();
  };
  return button(h("span", {}, h("strong", {}, name), h("small", {}, note)), pick, {
    class: "preset",
    "data-preset": key,
  });
}

bindSettings(byId("options", HTMLFormElement), choose);

byId("standard").addEventListener("click", () => {
  changeSettings(standard());
  byId("play").focus();
});

watchSettings(() => {
  const rules = rulesOf(settings);
  const inForce = houseRules(rules);
  byId("play-summary").textContent = `${levelName(settings.level)} · ${rulesSummary(rules)}`;
  byId("standard").hidden = !inForce.length;
  refill(byId("presets"), ...Object.keys(PRESETS).map(presetButton));
  for (const preset of byId("presets").children) {
    preset.setAttribute("aria-pressed", `${inForce.includes(preset.getAttribute("data-preset") ?? "")}`);
  }
  for (const [key, { note }] of Object.entries(deckWords().houseRules)) {
    const small = document.querySelector(`.switch:has([name=${key}]) small`);
    if (small) small.textContent = note;
  }
});
