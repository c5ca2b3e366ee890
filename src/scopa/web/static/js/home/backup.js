/** The file that carries the player's results and settings to another browser. It holds no seat's token. */

import { cleanResults, results } from "../lib/results.js";
import { changeSettings, cleanSettings, settings } from "../lib/settings.js";
import { FORMAT, isObject } from "../lib/storage.js";
import { _ } from "../lib/words.js";

const KIND = "scopa-progress";
const LARGEST = 5_000_000;

export const exported = () => ({ kind: KIND, format: FORMAT, settings, results: results.read() });

/** Unlike `file.text()`, a FileReader follows a byte-order mark. @param {Blob} file @returns {Promise<string>} */
const textOf = (file) =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(`${reader.result ?? ""}`);
    reader.readAsText(file);
  });

/** @param {Blob} file */
async function read(file) {
  if (file.size > LARGEST) return null;
  try {
    // JSON has no NUL of its own: any comes from UTF-16 that was saved without its mark.
    return JSON.parse((await textOf(file)).replaceAll("\0", ""));
  } catch {
    throw new Error(_("That file is not valid JSON: it may be cut short. Nothing was changed."));
  }
}

/** @param {unknown} saved */
function checkedSettings(saved) {
  // U+FFFD stands where a letter of the name could not be read. The name that is here then stays.
  const legible = Object.entries(isObject(saved) ? saved : {}).filter(
    ([, value]) => !JSON.stringify(value).includes("\ufffd"),
  );
  const given = { ...settings, ...Object.fromEntries(legible) };
  const clean = cleanSettings(given);
  const [key] = Object.entries(clean).find(([key, value]) => value !== Reflect.get(given, key)) ?? [];
  if (key) throw new Error(_("The setting “{key}” in that file is damaged. Nothing was changed.", { key }));
  return clean;
}

/** Adds the file's results to this browser's, or refuses it whole. @param {Blob} file @returns {Promise<number>} how many were new */
export async function importFile(file) {
  const saved = await read(file);
  if (saved?.kind !== KIND || !isObject(saved.results) || !Number.isInteger(saved.format)) {
    throw new Error(_("That is not a file made by Export. Nothing was changed."));
  }
  if (saved.format > FORMAT)
    throw new Error(_("That file comes from a newer version of Scopa. Nothing was changed."));
  const found = cleanResults(saved.results);
  const damaged = Object.keys(saved.results).findIndex((id) => !Object.hasOwn(found, id));
  if (damaged >= 0)
    throw new Error(
      _("Result {number} in that file is damaged. Nothing was changed.", { number: damaged + 1 }),
    );
  changeSettings(checkedSettings(saved.settings));
  const own = results.read();
  results.write({ ...found, ...own });
  return Object.keys(found).filter((id) => !Object.hasOwn(own, id)).length;
}
