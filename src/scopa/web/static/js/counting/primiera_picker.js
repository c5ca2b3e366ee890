/** Settles a primiera from tapped cards. It names no winner until every side has been counted. */

import { cardButton } from "../board/cards.js";
import { byId, fill, h } from "../lib/dom.js";
import { _ } from "../lib/words.js";
import { primieraOf, soleHighest } from "./count.js";

/** A side, null for nobody, or undefined while a side is still to count. @typedef {number | null | undefined} Winner */

/** @param {string} name @param {number} side */
const sideChoice = (name, side) =>
  h(
    "label",
    { "data-side": side },
    h("input", {
      type: "radio",
      name: "side",
      value: side,
      "aria-labelledby": `side-${side}`,
      "aria-describedby": `total-${side} sum-${side}`,
    }),
    h("strong", { id: `side-${side}`, dir: "auto" }, name),
    h("b", { id: `total-${side}` }),
    h("small", { id: `sum-${side}` }),
  );

/** @param {string[]} names @param {number[]} totals */
function verdict(names, totals) {
  const winner = soleHighest(totals);
  const total = Math.max(...totals);
  if (winner !== null) return _("Primiera: {name}, with {total}.", { name: names[winner], total });
  return total
    ? _("Level at {count}, so nobody scores.", { count: total })
    : _("Nobody has all four suits, so nobody scores.");
}

/** Works on the `picker` macro. @param {(winner: Winner) => void} [counted] called after every change */
export function primieraPicker(counted) {
  const root = byId("calculator");
  const points = JSON.parse(root.dataset.points ?? "");
  /** @type {Map<string, HTMLElement>} */
  const buttons = new Map();
  /** Each chosen card's side. @type {Map<string, number>} */
  const owners = new Map();
  /** The sides that are said to lack a suit, and so have no more cards to tap. @type {Set<number>} */
  const lacking = new Set();
  /** @type {string[]} */
  let names = [];

  const radios = () => [...root.querySelectorAll("input")];
  const chosen = () => radios().findIndex(({ checked }) => checked);
  /** @param {number} side */
  const pileOf = (side) => [...owners.keys()].filter((card) => owners.get(card) === side);

  function drawKeys() {
    for (const [card, button] of buttons) {
      const side = owners.get(card);
      button.ariaPressed = `${side !== undefined}`;
      button.querySelector(".owner")?.remove();
      button.removeAttribute("aria-describedby");
      if (side === undefined) continue;
      button.setAttribute("aria-describedby", `side-${side}`);
      button.append(h("span.owner", { "data-side": side, "data-name": names[side] }));
    }
  }

  /** @param {number} side @returns {number} its total */
  function drawSide(side) {
    const { best, total } = primieraOf(pileOf(side), points);
    if (total) lacking.delete(side);
    fill(byId(`total-${side}`), `${total || "–"}`);
    const sum = best.map((each) => each || "?").join(names.length > 2 ? "+" : " + ");
    fill(byId(`sum-${side}`), lacking.has(side) ? _("Lacks a suit") : sum);
    return total;
  }

  /** @param {number} side the first that is still to count */
  const prompt = (side) =>
    side === chosen()
      ? _("{name}: tap the best card in each suit.", { name: names[side] })
      : _("Still to count: {name}.", { name: names[side] });

  function draw() {
    drawKeys();
    const totals = [...names.keys()].map(drawSide);
    const open = [chosen(), ...names.keys()].find((side) => !totals[side] && !lacking.has(side));
    byId("lacks-suit").ariaPressed = `${lacking.has(chosen())}`;
    byId("lacks-suit").ariaDisabled = `${totals[chosen()] > 0}`;
    fill(byId("primiera-verdict"), open === undefined ? verdict(names, totals) : prompt(open));
    counted?.(open === undefined ? soleHighest(totals) : undefined);
  }

  /** Starts afresh. @param {string[]} sides their names */
  function start(sides) {
    names = sides;
    owners.clear();
    lacking.clear();
    fill(byId("primiera-sides"), ...names.map(sideChoice));
    radios()[0].checked = true;
    draw();
  }

  for (const picture of root.querySelectorAll("[data-face]")) {
    const card = picture.getAttribute("data-face") ?? "";
    const onclick = () => {
      if (owners.get(card) === chosen()) owners.delete(card);
      else owners.set(card, chosen());
      draw();
    };
    const button = cardButton(card, { onclick });
    buttons.set(card, button);
    picture.replaceWith(button);
  }
  byId("primiera-sides").addEventListener("change", draw);
  byId("lacks-suit").addEventListener("click", () => {
    if (!lacking.delete(chosen())) lacking.add(chosen());
    draw();
  });
  byId("clear-cards").addEventListener("click", () => start(names));
  return start;
}
