/** The player's level, and the list of themes with how far each has got. */

import { latestGames, latestMistakes } from "../history/games.js";
import { address } from "../lib/addresses.js";
import { h, icon, refill } from "../lib/dom.js";
import { dueAt, dueMistakes, openMistakes } from "../lib/own_puzzles.js";
import { puzzleProgress, puzzleSummary, skillOf, TOP_LEVEL } from "../lib/puzzles.js";
import { _, language, ngettext } from "../lib/words.js";

/** @import { Finder } from "../lib/dom.js" */
/** @import { Run } from "./run.js" */

/** @param {Finder} el */
export function drawLevel(el) {
  const progress = puzzleProgress.read();
  const { level, solved } = puzzleSummary(progress);
  refill(el("level"), _("Level {level}", { level }));
  refill(el("solved"), ngettext("{n} solved", "{n} solved", solved));
  el("way", HTMLProgressElement).value = level === TOP_LEVEL ? 1 : skillOf(progress) - level;
}

/** @param {string} title @param {string} count @param {Record<string, string>} query @param {boolean} current */
function themeLink(title, count, query, current) {
  const attributes = { href: address("/puzzles", query), "aria-current": current && "page" };
  return h(
    "li",
    h(
      "a.entry",
      attributes,
      h("span", h("strong", title), h("small", count)),
      icon(current ? "check" : "forward"),
    ),
  );
}

/** @param {Finder} el @param {Run} run */
export async function drawThemes(el, run) {
  const [{ numbered, titles }, mistakes] = await Promise.all([run.catalogue(), latestMistakes()]);
  const { tried } = puzzleProgress.read();
  const tally = (/** @type {{id: string}[]} */ pool) =>
    _("{solved} of {count} solved", {
      solved: pool.filter(({ id }) => tried[id]?.solved).length,
      count: pool.length,
    });
  const ideas = [...titles].map(([key, title]) => {
    const pool = numbered.filter(({ idea }) => idea === key);
    return pool.length > 0 && themeLink(title, tally(pool), { idea: `${key}` }, run.idea === key);
  });
  const due = ngettext("{n} to go over", "{n} to go over", dueMistakes(mistakes).length);
  refill(
    el("theme-list"),
    themeLink(_("A bit of everything"), tally(numbered), {}, !run.own && !run.idea),
    themeLink(_("Your own mistakes"), due, { own: "" }, run.own),
    ...ideas,
  );
}

/** What to say when none of the player's own mistakes is due. */
export async function nothingDue() {
  const [latest] = await latestGames(1);
  if (latest?.due !== undefined) return _("Hops is going over the plays…");
  const { own } = puzzleProgress.read();
  const times = openMistakes(await latestMistakes()).flatMap(({ id }) => (own[id] ? dueAt(own[id]) : []));
  if (!times.length) return _("Play a match, and your clearest mistakes will wait for you here.");
  const date = new Date(Math.min(...times)).toLocaleDateString(language, {
    weekday: "long",
    day: "numeric",
    month: "long",
  });
  return _("The next one comes back on {date}.", { date });
}
