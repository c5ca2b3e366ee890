/** Cards as elements. */

import { asset, h, icon } from "../lib/dom.js";
import { cardName, cardValue, moveName, splitMove, theCards } from "../lib/names.js";
import { settings } from "../lib/settings.js";
import { deckImage, repaintDeck } from "./deck_art.js";

/** @import { Attributes } from "../lib/dom.js" */

/** @param {string} card */
const face = (card) => deckImage(`card-${card}`);

/** @param {string} card */
const named = (card) => ({ "data-face": card, "aria-label": cardName(card) });

/** A card to look at. @param {string} card */
export const cardImage = (card) => h("span.card", { role: "img", ...named(card) }, face(card));

/** A card to press. @param {string} card @param {Attributes} [attributes] */
export const cardButton = (card, attributes) =>
  h("button", { type: "button", class: "card", ...named(card), ...attributes }, face(card));

export const cardBack = () => h("span.card", deckImage("back"));

/** @param {HTMLElement[]} cards */
export const fan = (cards) => h("span.fan", ...cards.map((card) => h("span", card)));

/** @param {string} suit */
export const suitSign = (suit) => deckImage(`suit-${suit}`);

/** A card's value and suit, where a picture would be too small to read. @param {string} card */
export function chip(card) {
  const value = cardValue(card);
  const letter = settings.deck === "french" ? { 1: "A", 8: "J", 9: "Q", 10: "K" }[value] : undefined;
  return h("span.chip", { role: "img", ...named(card) }, letter ?? `${value}`, suitSign(card.slice(-1)));
}

/** @param {string[]} cards */
export const cardChips = (cards, label = theCards(cards)) =>
  h("span.move", { role: "img", "aria-label": label }, ...cards.map(chip));

/** @param {string} move @param {string} [label] */
export function moveChips(move, label = moveName(move)) {
  const { card, taken } = splitMove(move);
  const attributes = { class: "move", role: "img", "aria-label": label };
  return h("span", attributes, chip(card), taken.length > 0 && icon("arrow"), ...taken.map(chip));
}

/** @param {string} a @param {string} b */
export const byValue = (a, b) => cardValue(a) - cardValue(b) || a.localeCompare(b);

/** Redraws and renames every card on the page in the chosen deck. */
export function showDeck() {
  repaintDeck();
  Object.assign(document.documentElement.dataset, { deck: settings.deck, index: settings.index });
  // The guides come with their cards drawn, so that they need no script.
  for (const use of document.querySelectorAll("[data-follows-deck] use")) {
    const href = use.getAttribute("href")?.replace(/^[^#]*/, asset(`art/${settings.deck}.svg`)) ?? "";
    if (href !== use.getAttribute("href")) use.setAttribute("href", href);
  }
  for (const card of document.querySelectorAll("[data-face]:has(> [data-follows-deck], > [data-art])")) {
    card.setAttribute("aria-label", cardName(card.getAttribute("data-face") ?? ""));
  }
}
