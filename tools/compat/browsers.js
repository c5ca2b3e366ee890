/** The oldest browsers that the page supports, and what MDN's data says that they lack. */
import data from "@mdn/browser-compat-data" with { type: "json" };
import { transformSync } from "esbuild";

/** docs/playing.md tells players the same. */
export const OLDEST = {
  safari_ios: "16.4",
  safari: "16.4",
  chrome_android: "111",
  chrome: "111",
  firefox: "128",
};

export const { api, css, javascript } = data;

/**
 * The browsers that lack a feature, by name.
 * @param {import("@mdn/browser-compat-data").Identifier | undefined} feature
 * @param {(prefix: string) => boolean} alsoWrittenWith
 */
export function lacking(feature, alsoWrittenWith = () => false) {
  const support = feature?.__compat?.support;
  if (!support) return [];
  return Object.entries(OLDEST).flatMap(([browser, oldest]) => {
    /** @param {string | false | undefined} version */
    const reached = (version) =>
      !!version && version.replace("≤", "").localeCompare(oldest, "en", { numeric: true }) <= 0;
    const ways = [support[browser] ?? []]
      .flat()
      .filter((way) => reached(way.version_added) && !reached(way.version_removed))
      .filter((way) => !way.flags && !way.alternative_name);
    if (ways.some((way) => !way.prefix || alsoWrittenWith(way.prefix))) return [];
    return `${data.browsers[browser].name} ${oldest}${ways.length ? ` (needs ${ways[0].prefix})` : ""}`;
  });
}

/**
 * The first line that esbuild would have to rewrite for these browsers, if any.
 * @param {string} text
 * @param {"js" | "css"} loader
 */
export function newerSyntax(text, loader) {
  const target = ["safari", "chrome", "firefox"].map((browser) => browser + OLDEST[browser]);
  // For \p{…} esbuild wants the latest Unicode tables, though the syntax is old.
  const supported = loader === "js" ? { "regexp-unicode-property-escapes": true } : {};
  const [plain, lowered] = ["esnext", target].map(
    (target) => new Set(transformSync(text, { loader, target, supported }).code.split("\n")),
  );
  return [...plain].find((line) => !lowered.has(line))?.trim();
}
