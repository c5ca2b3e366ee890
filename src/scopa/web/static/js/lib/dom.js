/** Building and finding elements. Text always goes in as text, never as markup. */

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/**
 * `h("p.muted", { role: "status" }, "Hello")`. A function among the attributes listens to its `on…` event.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag | `${Tag}.${string}`} selector @param {Attributes | Child} [first] @param {...Child} children
 */
export function h(selector, first, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(/** @type {Tag} */ (tag));
  if (classes.length) element.classList.add(...classes);
  const isChild = !first || typeof first === "string" || first instanceof Node;
  for (const [name, value] of Object.entries(isChild ? {} : first)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, String(value));
  }
  fill(element, isChild && first, ...children);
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
  const draft = h("div", ...children);
  if (drawn.get(element) === draft.innerHTML) return;
  drawn.set(element, draft.innerHTML);
  element.replaceChildren(...draft.childNodes);
}

/** @typedef {<Kind extends HTMLElement = HTMLElement>(id: string, kind?: new () => Kind) => Kind} Finder */

/** Finds elements under `root` by their ids. @param {ParentNode} root @returns {Finder} */
export const finder = (root) => (id, kind) => {
  const element = root.querySelector(`#${id}`);
  if (!(element instanceof (kind ?? HTMLElement))) throw new Error(`The page has no fitting #${id}.`);
  return /** @type {any} */ (element);
};

export const byId = finder(document);

/** @param {string} path within the static folder */
export const asset = (path) => new URL("../..", import.meta.url).pathname + path;

/** Adds one that the page did not come with. @param {string} name */
export const styleSheet = (name) =>
  new Promise((onload, onerror) =>
    document.head.append(h("link", { rel: "stylesheet", href: asset(`css/${name}.css`), onload, onerror })),
  );

/** @param {string} tag @param {Record<string, string>} attributes @param {...Element} children */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** @param {string} kind @param {number} size @param {string} part of a sprite */
const picture = (kind, size, part) =>
  svg(
    "svg",
    { class: kind, viewBox: `0 0 ${size} ${size}`, "aria-hidden": "true" },
    svg("use", { href: asset(part) }),
  );

/** @param {string} name */
export const icon = (name) => picture("icon", 24, `icons.svg#${name}`);

/** @param {"calm" | "thinking" | "pleased" | "swept" | "broom"} mood */
export const hops = (mood) => picture("hops", 120, `art/hops.svg#${mood}`);

/** An entry of a `<dl>`. @param {string} term @param {...Child} details */
export const definition = (term, ...details) => h("div", h("dt", term), h("dd", ...details));

/** @template {HTMLElement} Kind @param {Kind} element @param {Record<string, string | number>} properties */
export function styled(element, properties) {
  for (const [name, value] of Object.entries(properties)) element.style.setProperty(name, `${value}`);
  return element;
}

/** @param {Child} label @param {() => unknown} onclick @param {Attributes} [attributes] */
export const button = (label, onclick, attributes = {}) =>
  h("button", { type: "button", class: "button", onclick, ...attributes }, label);

/** @param {string} name @param {unknown} content saved as JSON, unless it is a Blob */
export function download(name, content) {
  const href = URL.createObjectURL(
    content instanceof Blob
      ? content
      : new Blob([JSON.stringify(content, null, 1)], { type: "application/json" }),
  );
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
