/** Browsers delete what sites store. This asks them not to, and knows when the player should hear of it. */

import { puzzleSummary } from "../lib/puzzles.js";
import { results } from "../lib/results.js";
import { isObject, stored } from "../lib/storage.js";
import { _ } from "../lib/words.js";
import { countGames } from "./games.js";

const PUZZLES_A_MATCH = 5;
// How many matches are worth a word: where a week's absence loses them, and where only a full disk does.
const WORTH_WARNING = { soon: 3, perhaps: 20 };

/** How much there was to lose when the browser was last asked, and when the player last heeded or dismissed the advice. */
const marks = stored("keeping", (data) => {
  const { asked, advised } = isObject(data) ? data : { asked: 0, advised: 0 };
  return { asked: Number(asked) || 0, advised: Number(advised) || 0 };
});

/** In matches. */
const atStake = async () =>
  Math.max(await countGames(), Object.keys(results.read()).length) +
  Math.floor(puzzleSummary().solved / PUZZLES_A_MATCH);

/**
 * Call it when something has just been kept, since Firefox puts the question to the player.
 * Other browsers grant it to sites that are used often, so it is asked again for ten times as much.
 */
export async function askToPersist() {
  const [stake, before] = [await atStake(), marks.read()];
  if (!navigator.storage?.persist || stake <= before.asked * 10) return;
  if (marks.write({ ...before, asked: stake })) await navigator.storage.persist().catch(() => null);
}

/** After an export, or "Not now". The advice then waits until there is much more to lose. */
export async function restAdvice() {
  const advised = await atStake();
  marks.write({ ...marks.read(), advised });
}

export const forgetAdvice = () => marks.write({ ...marks.read(), advised: 0 });

/** @returns {Promise<string>} empty unless there is something to lose, and it is at risk */
export async function advice() {
  const [stake, { advised }] = [await atStake(), marks.read()];
  if (advised && stake < 2 * advised + WORTH_WARNING.perhaps) return "";
  if (matchMedia("(display-mode: standalone)").matches) return "";
  // Every browser on an iPhone is Safari underneath. Chrome elsewhere names WebKit too.
  if (/AppleWebKit/.test(navigator.userAgent) && !/Chrome\//.test(navigator.userAgent)) {
    if (stake < WORTH_WARNING.soon) return "";
    const risk = _("This browser may delete your games after a week without a visit.");
    // The Home Screen's storage starts empty.
    const remedy = navigator.maxTouchPoints
      ? _("To keep them: export them, add Scopa to the Home Screen, and import them there.")
      : _("Export them to keep a copy.");
    return `${risk} ${remedy}`;
  }
  if (stake < WORTH_WARNING.perhaps || (await navigator.storage?.persisted?.().catch(() => false))) return "";
  return `${_("This browser may delete your games if it runs short of space.")} ${_("Export them to keep a copy.")}`;
}
