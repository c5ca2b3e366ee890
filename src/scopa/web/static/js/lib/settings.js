/** The player's settings, kept in this browser and shared by its tabs. */

import { isObject, stored } from "./storage.js";
import { words } from "./words.js";

export const STANDARD_RULES = { hand: 3, ...Object.fromEntries(words.switches.map((key) => [key, false])) };

const DEFAULTS = {
  deck: /** @type {Api["Deck"]} */ ("italian"),
  speed: /** @type {"slow" | "normal" | "fast"} */ ("normal"),
  level: /** @type {Level} */ ("easy"),
  coach: /** @type {"asked" | "first" | "guard"} */ ("asked"),
  index: true,
  total: true,
  confirm: false,
  sound: true,
  phrases: true,
  keys: true,
  name: "",
  players: 2,
  target: 11,
  ...STANDARD_RULES,
};

/** @typedef {typeof DEFAULTS} Settings */

/** @type {Record<string, unknown[]>} */
const CHOICES = {
  deck: ["italian", "piacentine", "french"],
  speed: ["slow", "normal", "fast"],
  level: ["easy", "medium", "hard"],
  coach: ["asked", "first", "guard"],
  players: [2, 3, 4],
  target: [1, 11, 16, 21, 31, 51],
  hand: Object.values(words.decks.italian.houseRules).map(({ rules }) => rules.hand ?? DEFAULTS.hand),
};

/** A name that the server would refuse must not stand in the way of Play. */
const NAME = /^[^\p{Cc}\p{Cs}]{0,24}$/u;

/** @param {string} key @param {unknown} value */
const isAllowed = (key, value) =>
  key === "name" ? NAME.test(`${value}`) : (CHOICES[key]?.includes(value) ?? true);

/** @param {unknown} data @returns {Settings} */
export function cleanSettings(data) {
  const entries = Object.entries(DEFAULTS).map(([key, usual]) => {
    const value = isObject(data) ? data[key] : undefined;
    return [key, typeof value === typeof usual && isAllowed(key, value) ? value : usual];
  });
  return Object.fromEntries(entries);
}

const store = stored("settings", cleanSettings);
/** @type {(() => void)[]} */
const listeners = [];

/** Always current, once the page has called `loadSettings`. @type {Readonly<Settings>} */
export const settings = { ...DEFAULTS };

function reload() {
  Object.assign(settings, store.read());
  for (const listener of listeners) listener();
}

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  store.write(cleanSettings({ ...store.read(), ...changes }));
  reload();
}

/** Calls `listener` now and after every change, in this tab or another. @param {() => void} listener */
export function watchSettings(listener) {
  listeners.push(listener);
  listener();
}

export function loadSettings() {
  reload();
  addEventListener("storage", ({ key }) => key === "scopa.settings" && reload());
  addEventListener("pageshow", ({ persisted }) => persisted && reload());
}

/**
 * Ties a form's switches and radio buttons to the settings of the same names.
 * @param {HTMLFormElement} form
 * @param {(changes: Partial<Settings>) => unknown} [apply]
 */
export function bindSettings(form, apply = changeSettings) {
  form.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement && target.name in DEFAULTS)) return;
    const value = target.type === "checkbox" ? target.checked : Number(target.value) || target.value;
    apply({ [target.name]: value });
  });
  watchSettings(() => {
    for (const input of form.querySelectorAll("input")) {
      const value = settings[/** @type {keyof Settings} */ (input.name)];
      if (value !== undefined)
        input.checked = input.type === "checkbox" ? !!value : input.value === `${value}`;
    }
  });
}
