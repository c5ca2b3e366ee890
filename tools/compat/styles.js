/** Finds the features that a style sheet relies on. What stands under `@supports` is not relied on. */
import { generate, parse, walk } from "css-tree";
import { css, lacking } from "./browsers.js";

/** A browser that ignores these loses only polish. */
const OPTIONAL = new Set([
  "(scripting:none)",
  "-webkit-tap-highlight-color",
  "-webkit-touch-callout",
  "cursor",
  "resize",
  "text-size-adjust",
  "text-wrap",
]);
const UNIT_FAMILIES = {
  container_query_length_units: /^cq/,
  viewport_percentage_units_dynamic: /^dv/,
  viewport_percentage_units_large: /^lv/,
  viewport_percentage_units_small: /^sv/,
};

/** @param {string} unit */
const family = (unit) => Object.entries(UNIT_FAMILIES).find(([, start]) => start.test(unit))?.[0] ?? unit;

/** MDN files a function under the type that it gives, such as color. @param {string} name */
const cssFunction = (name) => css.types[name] ?? Object.values(css.types).find((type) => type[name])?.[name];

/**
 * @param {import("css-tree").CssNode} node
 * @param {string | undefined} property
 */
function featureOf(node, property) {
  switch (node.type) {
    case "Atrule":
      return css["at-rules"][node.name];
    case "Feature":
      return css["at-rules"].media[node.name];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      // One browser's own selector, as for a slider's thumb, means nothing to the others.
      return node.name.startsWith("-") ? undefined : css.selectors[node.name];
    case "Nth":
      return node.selector ? css.selectors["nth-child"].of_syntax : undefined;
    case "Declaration":
      return css.properties[node.property];
    case "Identifier":
      return css.properties[property]?.[node.name];
    case "Function":
      return cssFunction(node.name) ?? css.properties[property]?.[node.name];
    case "Dimension":
      return css.types.length[family(node.unit)];
  }
}

/** @param {string} text */
export function checkStyles(text) {
  const found = [];
  walk(parse(text, { positions: true, parseCustomProperty: true }), function (node) {
    const guard = node.type === "Atrule" && node.name === "supports";
    if (guard || OPTIONAL.has(node.type === "Feature" ? generate(node) : node.property)) return walk.skip;
    const property = node.property ?? this.declaration?.property;
    const browsers = lacking(featureOf(node, property), (prefix) =>
      this.block?.children.some((other) => other.property === prefix + property),
    );
    if (browsers.length)
      found.push({ line: node.loc.start.line, name: node.name ?? node.unit ?? property ?? "of", browsers });
  });
  return found;
}
