/**
 * Pictures from the chosen deck. Its sprite is fetched once and cut into separate images, because a card
 * drawn with `<use>` adds hundreds of nodes to the page, which a phone feels.
 */

import { asset, h } from "../lib/dom.js";
import { settings } from "../lib/settings.js";

const RETRY_AFTER = 3000;

/** By deck; null while on its way. @type {Map<string, Document | null>} */
const sprites = new Map();
/** Holding each image keeps it decoded, so that its copies appear at once. @type {Map<string, HTMLImageElement>} */
const cut = new Map();

/** @param {Document} sprite @param {string[]} parts @param {string} viewBox */
function cutOut(sprite, parts, viewBox) {
  const needed = new Set(parts.map((id) => sprite.getElementById(id)));
  for (const group of needed) {
    for (const use of group?.querySelectorAll("use") ?? []) {
      needed.add(sprite.getElementById(use.href.baseVal.slice(1)));
    }
  }
  const definitions = [...needed].map((group) => group?.outerHTML).join("");
  const uses = parts.map((id) => `<use href="#${id}"/>`).join("");
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}"><defs>${definitions}</defs>${uses}</svg>`;
  return h("img", { src: URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })) });
}

/** @param {HTMLImageElement} image */
function paint(image) {
  const sprite = sprites.get(settings.deck);
  if (!sprite) return;
  const part = image.dataset.art ?? "";
  const parts = settings.index && part.startsWith("card-") ? [part, part.replace("card", "index")] : [part];
  const key = `${settings.deck} ${parts}`;
  const source =
    cut.get(key) ?? cutOut(sprite, parts, part.startsWith("suit-") ? "0 0 100 100" : "0 0 250 400");
  cut.set(key, source);
  if (image.src !== source.src) image.src = source.src;
}

/** @param {string} part `card-7d`, `back` or `suit-d` */
export function deckImage(part) {
  const image = h("img", { "data-art": part, alt: "", draggable: "false", decoding: "sync" });
  paint(image);
  return image;
}

export async function repaintDeck() {
  const { deck } = settings;
  if (!sprites.has(deck)) {
    sprites.set(deck, null);
    try {
      const response = await fetch(asset(`art/${deck}.svg`));
      if (!response.ok) throw new Error(response.statusText);
      sprites.set(deck, new DOMParser().parseFromString(await response.text(), "image/svg+xml"));
    } catch {
      sprites.delete(deck);
      setTimeout(repaintDeck, RETRY_AFTER);
    }
  }
  for (const image of document.images) if (image.dataset.art) paint(image);
}
