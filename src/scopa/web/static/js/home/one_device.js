/** Seating the people who will pass this device round. The form comes back as it was last used. */

import { guarded, openDialog } from "../lib/dialogs.js";
import { byId, fill, h } from "../lib/dom.js";
import { LEVELS, levelName } from "../lib/names.js";
import { rulesOf } from "../lib/rules.js";
import { cleanSettings, settings } from "../lib/settings.js";
import { isObject, stored } from "../lib/storage.js";
import { termsForm } from "../lib/terms.js";
import { _, listed } from "../lib/words.js";
import { server } from "../transport/server.js";

/** @typedef {{name: string, level: Level | null}} Place a name is kept while Hops has the seat */

const SEATS = [0, 1, 2, 3];

/** @param {unknown} level */
const levelOf = (level) => LEVELS.find((each) => each === level) ?? null;

const last = stored("seating", (data) => {
  const { places, rules } = isObject(data) ? data : { places: [settings], rules: settings };
  return {
    rules: rulesOf(cleanSettings(rules)),
    places: SEATS.map((seat) => ({
      name: cleanSettings(places?.[seat]).name,
      level: isObject(data) ? levelOf(places?.[seat]?.level) : null,
    })),
  };
});

/** One seat's name, and whether Hops has it. @param {number} seat */
function placeFields(seat) {
  const usual = _("Player {number}", { number: seat + 1 });
  const name = /** @type {HTMLInputElement} */ (
    h("input", { name: `name-${seat}`, "aria-label": usual, autocomplete: "off", autocapitalize: "words" })
  );
  const who = /** @type {HTMLSelectElement} */ (
    h(
      "select",
      { name: `who-${seat}`, "aria-label": _("Who plays in seat {number}", { number: seat + 1 }) },
      h("option", { value: "" }, _("Person")),
      ...LEVELS.map((value) => h("option", { value }, `Hops (${levelName(value)})`)),
    )
  );
  const row = h("div.field", name, who);
  return {
    row,
    name,
    who,
    /** @param {Place} place @param {number} players */
    show(place, players) {
      // Two who pass a device round are both people.
      const level = players > 2 ? place.level : null;
      [row.hidden, who.hidden, who.value] = [seat >= players, players === 2, level ?? ""];
      Object.assign(name, { value: level ? "" : place.name, placeholder: level ? "Hops" : usual });
      name.disabled = !!level;
    },
    called: () => name.value.trim() || name.placeholder,
  };
}

/** Gives the function that opens the dialog. */
export function mountSeating() {
  const form = byId("seating-form", HTMLFormElement);
  const players = /** @type {RadioNodeList} */ (form.elements.namedItem("seats"));
  const [terms, fields] = [termsForm(form), SEATS.map(placeFields)];
  /** @type {Place[]} */
  let places = [];

  function namePairs() {
    const [pair, others] = [0, 1].map((seat) => listed([fields[seat].called(), fields[seat + 2].called()]));
    byId("pairs-named").textContent = _("{pair} against {others}", { pair, others });
  }

  function draw() {
    const count = Number(players.value);
    for (const seat of SEATS) fields[seat].show(places[seat], count);
    byId("pairs").hidden = count !== 4;
    namePairs();
  }

  function start() {
    const { rules } = terms.read();
    last.write({ places, rules });
    const seats = fields.map(({ who, called }) => levelOf(who.value) ?? { name: called() });
    return server.openOneDevice(rules, seats.slice(0, rules.players));
  }

  fields.forEach(({ name, who }, seat) => {
    name.addEventListener("input", () => {
      places[seat].name = name.value;
      namePairs();
    });
    who.addEventListener("change", () => {
      places[seat].level = levelOf(who.value);
    });
  });
  fill(byId("places"), ...fields.map(({ row }) => row));
  form.addEventListener("change", draw);
  form.addEventListener("submit", guarded(start));
  // Partners sit opposite, so three turns of the others give the first player each partner.
  byId("pairs-change").addEventListener("click", () => {
    places = [places[0], places[2], places[3], places[1]];
    draw();
  });

  return () => {
    const { rules, places: seated } = last.read();
    places = seated;
    terms.show({ rules, clock: null });
    draw();
    openDialog(byId("seating"));
  };
}
