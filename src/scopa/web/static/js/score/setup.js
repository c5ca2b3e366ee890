/** The dialog that names the sides and picks the game, for a new match or the one on the board. */

import { usualNames } from "../counting/sides.js";
import { guarded, openDialog } from "../lib/dialogs.js";
import { byId, fill } from "../lib/dom.js";
import { termsForm } from "../lib/terms.js";
import { _ } from "../lib/words.js";
import { shownNames, sidesAmong } from "./match.js";
import { notebook, withMatch } from "./notebook.js";

/** @param {import("./scorekeeper.js").Change} change */
export function mountSetup(change) {
  const dialog = byId("setup", HTMLDialogElement);
  const form = byId("setup-form", HTMLFormElement);
  const terms = termsForm(form);
  const [seats, names, dealers] = ["seats", "name", "dealer"].map((name) =>
    [...form.querySelectorAll("input")].filter((input) => input.name === name),
  );
  let isNew = true;

  /** @param {HTMLInputElement[]} radios */
  const chosen = (radios) => Number(radios.find(({ checked }) => checked)?.value);
  /** @param {HTMLInputElement[]} radios @param {number} value */
  function choose(radios, value) {
    for (const radio of radios) radio.checked = radio.value === `${value}`;
  }
  const typedNames = () => names.slice(0, sidesAmong(chosen(seats))).map(({ value }) => value.trim());

  function draw() {
    const shown = shownNames(typedNames());
    fill(byId("names-legend"), shown.length > 2 ? _("Names, in playing order") : _("Names"));
    if (chosen(dealers) >= shown.length) choose(dealers, 0);
    for (const [side, input] of names.entries()) {
      for (const each of [input, dealers[side]])
        each.closest("label")?.toggleAttribute("hidden", !shown[side]);
      input.placeholder = usualNames(shown.length)[side] ?? "";
      dealers[side].nextElementSibling?.replaceChildren(shown[side] ?? "");
    }
  }

  /** @param {boolean} startsAnother */
  function open(startsAnother) {
    const { match } = notebook.read();
    const hasBegun = match.deals.length > 0;
    isNew = startsAnother;
    // The deals so far have a mark for each side.
    for (const seat of seats) {
      seat.disabled = !isNew && hasBegun && sidesAmong(Number(seat.value)) !== match.names.length;
    }
    for (const [side, input] of names.entries()) input.value = match.names[side] ?? "";
    choose(dealers, (match.dealer + (isNew && hasBegun ? 1 : 0)) % match.names.length);
    terms.show({ rules: match.rules, clock: null });
    fill(byId("setup-title"), isNew ? _("New match") : _("Names and rules"));
    fill(byId("setup-save"), isNew ? _("Start the match") : _("Save"));
    byId("old-match").hidden = !(isNew && hasBegun);
    draw();
    openDialog(dialog);
  }

  function save() {
    const { rules } = terms.read();
    const agreed = { names: typedNames(), rules, dealer: chosen(dealers) };
    change((book) =>
      isNew || agreed.names.length !== book.match.names.length
        ? withMatch(book, { ...agreed, deals: [], played: Date.now() })
        : { ...book, match: { ...book.match, ...agreed } },
    );
    dialog.close();
    byId("next").focus();
    scrollTo(0, 0);
  }

  form.addEventListener("input", draw);
  form.addEventListener("submit", guarded(save));
  return { startAnother: () => open(true), changeThis: () => open(false) };
}
