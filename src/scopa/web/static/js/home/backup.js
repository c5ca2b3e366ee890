/** The file that carries the player's results and settings to another browser. It holds no seat's token. */

import { cleanResults, results } from "../lib/results.js";
import { cleanSettings, settings } from "../lib/settings.js";
import { FORMAT, isObject } from "../lib/storage.js";
import { _ } from "../lib/words.js";

const KIND = "scopa-progress";
const LARGEST = 5_000_000;
const LONGEST_TABLE_ID = 64;

export const exported = () => ({ kind: KIND, format: FORMAT, settings, results: results.read() });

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
    throw new Error(_("That file is over 5 MB, too large to be made by Export. Nothing was changed."));
  try {
    // JSON has no NUL of its own: any comes from UTF-16 that was saved without its mark.
    return JSON.parse((await textOf(file)).replaceAll("\0", ""));
  } catch {
    throw new Error(_("That file is not valid JSON: it may be cut short. Nothing was changed."));
  }
}

/** @param {Record<string, unknown>} saved */
function checkedSettings(saved) {
  // U+FFFD stands where a letter of the name could not be read. The name that is here then stays.
  const isIllegible = typeof saved.name === "string" && saved.name.includes("\ufffd");
  const given = { ...settings, ...saved, ...(isIllegible && { name: settings.name }) };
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

/** The file's results and settings. If any part is damaged, it is refused whole. @param {Blob} file */
export async function readExport(file) {
  const saved = await parsed(file);
  const hasFormat = saved?.kind === KIND && Number.isInteger(saved.format) && saved.format > 0;
  if (hasFormat && saved.format > FORMAT)
    throw new Error(_("That file comes from a newer version of Scopa. Nothing was changed."));
  if (!hasFormat || !isObject(saved.results) || !isObject(saved.settings ?? {}))
    throw new Error(_("That is not a file made by Export. Nothing was changed."));
  return { results: checkedResults(saved.results), settings: checkedSettings(saved.settings ?? {}) };
}
