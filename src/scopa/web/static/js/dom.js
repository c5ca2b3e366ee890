/** Building and finding elements. Text always goes in as text, never as markup. */

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes] a function listens to the event that its `on…` key names
 * @param {...Child} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, String(value));
  }
  fill(element, ...children);
  return element;
}

/** @param {Element} element @param {...Child} children */
export function fill(element, ...children) {
  element.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
}

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Fills an element only if that changes it, so focus and running animations outlive a redraw.
 * @param {Element} element @param {...Child} children
 */
export function refill(element, ...children) {
  const draft = h("div", {}, ...children);
  if (drawn.get(element) === draft.innerHTML) return;
  drawn.set(element, draft.innerHTML);
  element.replaceChildren(...draft.childNodes);
}

/**
 * @template {HTMLElement} [Kind=HTMLElement]
 * @param {string} id
 * @param {new () => Kind} [kind]
 * @returns {Kind}
 */
export function byId(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof (kind ?? HTMLElement))) throw new Error(`The page has no fitting #${id}.`);
  return /** @type {Kind} */ (element);
}

/** @param {string} path within the static folder */
export const asset = (path) => new URL(`../${path}`, import.meta.url).pathname;

/**
 * A picture made of parts of a sprite.
 * @param {string} viewBox @param {string} sprite @param {...string} parts
 */
function picture(viewBox, sprite, ...parts) {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  svg.setAttribute("viewBox", viewBox);
  svg.setAttribute("aria-hidden", "true");
  for (const part of parts) {
    const use = document.createElementNS(namespace, "use");
    use.setAttribute("href", `${asset(sprite)}#${part}`);
    svg.append(use);
  }
  return svg;
}

/** @param {string} name */
export function icon(name) {
  const svg = picture("0 0 24 24", "icons.svg", name);
  svg.classList.add("icon");
  return svg;
}

/** @param {"calm" | "thinking" | "pleased" | "swept" | "broom"} mood */
export function hops(mood) {
  const svg = picture("0 0 120 120", "art/hops.svg", mood);
  svg.classList.add("hops");
  return svg;
}

/** @param {Child} label @param {() => unknown} onclick @param {Attributes} [attributes] */
export const button = (label, onclick, attributes = {}) =>
  h("button", { type: "button", class: "button", onclick, ...attributes }, label);

/** @param {string} name @param {unknown} content saved as JSON */
export function download(name, content) {
  const href = URL.createObjectURL(
    new Blob([JSON.stringify(content, null, 1)], { type: "application/json" }),
  );
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
