/** The page's words, from the server's catalogue. A sentence is looked up by its English text. */

/**
 * @typedef {{row: string, cry: string, one: string, many: string, late: string, risk: string}} Sweep the words for a scopa
 *
 * @typedef {object} HouseRule
 * @property {string} name
 * @property {string} note
 * @property {Partial<Rules>} rules that it sets
 * @property {string[]} includes the house rules that are part of it
 * @property {{target: number, guide: string, sweep?: Sweep}} [game] if it is one of the named games
 *
 * @typedef {object} DeckWords
 * @property {Record<string, [string, string]>} cards each one's label, and its name in a sentence
 * @property {Record<string, string>} categories
 * @property {Record<string, HouseRule>} houseRules
 * @property {Record<string, {counted: boolean, unclaimed: string}>} sheet by category
 */

export const language = document.documentElement.lang;

/**
 * @type {{messages: Record<string, string[]>, switches: string[], decks: Record<string, DeckWords>,
 *   clashes: [one: string, other: string, reason: string][], plurals: Record<number, string>}}
 */
export const words = (await import(`../../words/${language}.js`)).default;

/** @typedef {Record<string, string | number>} Values */

/** @param {string} sentence @param {Values} values */
const filled = (sentence, values) => sentence.replace(/\{(\w+)\}/g, (_match, name) => String(values[name]));

/** @param {string} sentence @param {Values} [values] */
export const _ = (sentence, values = {}) => filled(words.messages[sentence]?.[0] ?? sentence, values);

/** @param {string} context @param {string} sentence @param {Values} [values] */
export const pgettext = (context, sentence, values = {}) =>
  filled(words.messages[`${context}\x04${sentence}`]?.[0] ?? sentence, values);

/** @param {string} one @param {string} many @param {number} n @param {Values} [values] */
export const ngettext = (one, many, n, values = {}) =>
  filled((words.messages[one] ?? [one, many])[n === 1 ? 0 : 1], { n, ...values });

const lists = new Intl.ListFormat(language === "en" ? "en-GB" : language);

/** "a, b and c" @param {string[]} items */
export const listed = (items) => lists.format(items);

/** "a · b", without the parts that are missing. @param {unknown[]} parts */
export const dotted = (parts) => parts.filter(Boolean).join(" · ");

/** @param {number} value @param {Intl.NumberFormatOptions} options */
export const formatted = (value, options) => new Intl.NumberFormat(language, options).format(value);

/** @param {number} value @param {number} [digits] */
export const decimal = (value, digits = 2) =>
  formatted(value, { minimumFractionDigits: digits, maximumFractionDigits: digits });

/** With a true minus sign. @param {number} value @param {number} [digits] */
export function signed(value, digits = 2) {
  const size = decimal(Math.abs(value), digits);
  return size === decimal(0, digits) ? size : `${value > 0 ? "+" : "−"}${size}`;
}
