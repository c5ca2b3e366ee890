/** Reading an export of any format. Nothing in it is trusted. */

import { FORMAT, KIND } from "../history/export.js";
import { cleanDaily } from "../lib/daily.js";
import { cleanPuzzles } from "../lib/puzzles.js";
import { cleanResults } from "../lib/results.js";
import { cleanSettings, settings } from "../lib/settings.js";
import { isObject } from "../lib/storage.js";
import { _ } from "../lib/words.js";
import { checkedGame, checkedMistake, Damage } from "./checks.js";

const LARGEST = 100_000_000;
const LONGEST_TABLE_ID = 64;

/** Unlike `file.text()`, a FileReader follows a byte-order mark. @param {Blob} file @returns {Promise<string>} */
const textOf = (file) =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(`${reader.result ?? ""}`);
    reader.readAsText(file);
  });

/** @param {Blob} file */
async function parsed(file) {
  if (file.size > LARGEST)
    throw new Error(_("That file is over 100 MB, the most that Import takes. Nothing was changed."));
  try {
    // JSON has no NUL of its own: any comes from UTF-16 that was saved without its mark.
    return JSON.parse((await textOf(file)).replaceAll("\0", ""));
  } catch {
    throw new Error(
      _("That file is not valid JSON: it may have been cut short or edited. Nothing was changed."),
    );
  }
}

/** U+FFFD stands where a letter could not be read. @param {unknown} name */
const isIllegible = (name) => typeof name === "string" && name.includes("\ufffd");

/** @param {Record<string, unknown>} saved */
function checkedSettings(saved) {
  const given = { ...settings, ...saved, ...(isIllegible(saved.name) && { name: settings.name }) };
  const clean = cleanSettings(given);
  const [key] = Object.entries(clean).find(([key, value]) => value !== Reflect.get(given, key)) ?? [];
  if (key) throw new Error(_("The setting “{key}” in that file is damaged. Nothing was changed.", { key }));
  return clean;
}

/** @param {Record<string, unknown>} saved */
function checkedResults(saved) {
  const clean = cleanResults(saved);
  const damaged = Object.keys(saved).findIndex(
    (id) => id.length > LONGEST_TABLE_ID || !Object.hasOwn(clean, id),
  );
  if (damaged < 0) return clean;
  throw new Error(
    _("Result {number} in that file is damaged. Nothing was changed.", { number: damaged + 1 }),
  );
}

/** @param {any} clean @param {any} saved @returns {boolean} */
const isSame = (clean, saved) =>
  clean && saved && typeof clean === "object" && typeof saved === "object"
    ? Object.keys(clean).length === Object.keys(saved).length &&
      Object.keys(clean).every((key) => isSame(clean[key], saved[key]))
    : clean === saved;

/** @param {string} key */
const damagedPart = (key) =>
  new Error(_("The part “{key}” of that file is damaged. Nothing was changed.", { key }));

/**
 * Export writes it clean, so whatever cleaning would change is damage.
 * @template Data @param {Record<string, unknown>} saved @param {string} key @param {(data: unknown) => Data} clean
 */
function checkedPart(saved, key, clean) {
  const data = clean(saved[key]);
  if (saved[key] !== undefined && !isSame(data, saved[key])) throw damagedPart(key);
  return data;
}

/**
 * @template Item
 * @param {Record<string, unknown>} saved @param {string} key @param {(item: unknown) => Item} check
 * @param {(place: {number: number, field: string}) => string} refusal
 */
function checkedList(saved, key, check, refusal) {
  const items = saved[key] ?? (saved.format === 1 && []);
  if (!Array.isArray(items)) throw damagedPart(key);
  return items.map((item, index) => {
    try {
      return check(item);
    } catch (error) {
      throw error instanceof Damage ? new Error(refusal({ number: index + 1, field: error.message })) : error;
    }
  });
}

/** If any part is damaged, it is refused whole. @param {Blob} file */
export async function readExport(file) {
  const saved = await parsed(file);
  const hasFormat = saved?.kind === KIND && Number.isInteger(saved.format) && saved.format > 0;
  if (hasFormat && saved.format > FORMAT)
    throw new Error(_("That file comes from a newer version of Scopa. Nothing was changed."));
  if (!hasFormat || !isObject(saved.results) || !isObject(saved.settings ?? {}))
    throw new Error(_("That is not a file made by Export. Nothing was changed."));
  return {
    results: checkedResults(saved.results),
    settings: checkedSettings(saved.settings ?? {}),
    lostName: isIllegible(saved.settings?.name),
    daily: checkedPart(saved, "daily", cleanDaily),
    puzzles: checkedPart(saved, "puzzles", cleanPuzzles),
    games: checkedList(saved, "games", checkedGame, (place) =>
      _("Game {number} in that file has a damaged field, “{field}”. Nothing was changed.", place),
    ),
    mistakes: checkedList(saved, "mistakes", checkedMistake, (place) =>
      _("Mistake {number} in that file has a damaged field, “{field}”. Nothing was changed.", place),
    ),
  };
}
