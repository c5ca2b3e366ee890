/** The primiera calculator. It keeps whose each card is, and the server does the counting. */

import { cardButton } from "../board/cards.js";
import { messageOf } from "../lib/dialogs.js";
import { byId, fill, h } from "../lib/dom.js";
import { _ } from "../lib/words.js";
import { server } from "../transport/server.js";

const SIDES = [0, 1];

/** Each chosen card's side. @type {Map<string, number>} */
const owners = new Map();
let latestQuestion = 0;

/** @param {number} side @param {Api["Primiera"]} [primiera] */
function drawSide(side, primiera) {
  const lacking = !!primiera?.cards.length && primiera.total === null;
  fill(byId(`total-${side}`), `${primiera?.total ?? "–"}`);
  fill(byId(`sum-${side}`), primiera?.points.join(" + "), lacking && h("span", ` ${_("Lacks a suit")}`));
}

/** @param {Api["Primiere"]} counted */
function winnerOf({ piles, winner }) {
  const [ours, theirs] = piles.map(({ total }) => total);
  if (piles.some(({ cards }) => !cards.length)) {
    const total = ours ?? theirs;
    return total ? _("That makes {total}.", { total }) : "";
  }
  if (winner === 0) return _("The primiera is ours, with {total}.", { total: ours ?? 0 });
  if (winner === 1) return _("The primiera is theirs, with {total}.", { total: theirs ?? 0 });
  return ours
    ? _("Level at {count}, so nobody scores.", { count: ours })
    : _("Nobody has all four suits, so nobody scores.");
}

/** @returns {Promise<{piles: Api["Primiera"][], text: string}>} */
async function count() {
  if (!owners.size) return { piles: [], text: "" };
  const piles = SIDES.map((side) => [...owners.keys()].filter((card) => owners.get(card) === side));
  try {
    const counted = await server.countPrimiera(piles);
    return { piles: counted.piles, text: winnerOf(counted) };
  } catch (error) {
    // No figures are better than figures for other cards.
    return { piles: [], text: messageOf(error) };
  }
}

/** @param {Map<string, HTMLElement>} buttons */
async function redraw(buttons) {
  for (const [card, button] of buttons) {
    const side = owners.get(card);
    button.ariaPressed = `${side !== undefined}`;
    button.querySelector(".owner")?.remove();
    button.removeAttribute("aria-describedby");
    if (side === undefined) continue;
    button.setAttribute("aria-describedby", `side-${side}`);
    button.append(h("span.owner", { "data-side": side, "data-name": byId(`side-${side}`).textContent }));
  }
  const question = ++latestQuestion;
  const { piles, text } = await count();
  if (question !== latestQuestion) return;
  for (const side of SIDES) drawSide(side, piles[side]);
  fill(byId("primiera-verdict"), text);
}

/** @param {HTMLElement} calculator */
export function startCalculator(calculator) {
  const radios = [...calculator.querySelectorAll("input")];
  const buttons = new Map();
  for (const picture of calculator.querySelectorAll("[data-face]")) {
    const card = picture.getAttribute("data-face") ?? "";
    const onclick = () => {
      const side = radios.findIndex(({ checked }) => checked);
      if (owners.get(card) === side) owners.delete(card);
      else owners.set(card, side);
      redraw(buttons);
    };
    buttons.set(card, cardButton(card, { onclick }));
    picture.replaceWith(buttons.get(card));
  }
  byId("clear-cards").addEventListener("click", () => {
    owners.clear();
    radios[0].checked = true;
    redraw(buttons);
  });
  redraw(buttons);
}
