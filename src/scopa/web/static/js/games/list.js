/** The games by day, newest first, a page at a time. */

import { latestGames } from "../history/games.js";
import { answer, read } from "../lib/database.js";
import { byId, h, refill } from "../lib/dom.js";
import { results } from "../lib/results.js";
import { formatted, language, ngettext } from "../lib/words.js";
import { heldSeats } from "../transport/seats.js";
import { entryRow } from "./entry.js";

/** @import { Entry } from "./entry.js" */

const PAGE = 25;
const DAY = 86_400_000;

const nearDays = new Intl.RelativeTimeFormat(language, { numeric: "auto" });
const days = new Intl.DateTimeFormat(language, { dateStyle: "full" });

/** @param {Date} date */
function dayName(date) {
  const ahead = Math.round((new Date(date).setHours(0, 0, 0, 0) - new Date().setHours(0, 0, 0, 0)) / DAY);
  return ahead >= -1 ? nearDays.format(ahead, "day") : days.format(date);
}

/** @param {number} count */
async function latestEntries(count) {
  const [games, ids] = await Promise.all([
    latestGames(count),
    read((stores) => answer(stores.games.getAllKeys())).catch(() => []),
  ]);
  const counted = new Map(Object.entries(results.read()));
  /** @type {Entry[]} */
  const kept = games.map((game) => ({ id: game.id, at: game.at, game, result: counted.get(game.id) }));
  for (const id of ids) counted.delete(`${id}`);
  // A match has a result as soon as it is coached, but is no game until it ends.
  for (const [id, { done }] of heldSeats()) if (!done) counted.delete(id);
  const bare = [...counted].map(([id, result]) => ({ id, at: result.at, result }));
  /** @type {Entry[]} */
  const entries = [...kept, ...bare].sort((a, b) => b.at - a.at).slice(0, count);
  return { entries, total: ids.length + bare.length };
}

/** @param {Entry[]} entries */
function byDay(entries) {
  /** @type {Map<string, HTMLElement>} */
  const lists = new Map();
  for (const entry of entries) {
    // A wrong clock may have left any number here.
    const ended = new Date(Math.min(Math.max(entry.at, 0), Date.now()));
    const day = dayName(ended);
    const list = lists.get(day) ?? h("ul.entries");
    lists.set(day, list);
    list.append(entryRow(entry, ended));
  }
  return [...lists].flatMap(([day, list]) => [h("h2", day), list]);
}

export function mountList() {
  const list = byId("game-list");
  // Back from a review finds the list as long as it was.
  let shown = Number(history.state?.shown) || PAGE;
  let latestDraw = 0;

  /** @param {number} index */
  const focusRow = (index) =>
    /** @type {HTMLElement | undefined} */ (rows()[index])?.focus({ preventScroll: true });
  const rows = () => [...list.querySelectorAll(".entry")];

  async function draw() {
    const thisDraw = ++latestDraw;
    const { entries, total } = await latestEntries(shown);
    if (thisDraw !== latestDraw) return;
    const focused = document.activeElement?.getAttribute("data-game");
    refill(list, ...byDay(entries));
    focusRow(entries.findIndex(({ id }) => id === focused));
    const count = ngettext("{count} game", "{count} games", total, { count: formatted(total, {}) });
    byId("game-count").textContent = total ? count : "";
    byId("no-games").hidden = total > 0;
    byId("more").hidden = entries.length >= total;
  }

  byId("more").addEventListener("click", async () => {
    const first = rows().length;
    shown = first + 2 * PAGE;
    history.replaceState({ shown }, "");
    await draw();
    focusRow(first);
  });
  return draw;
}
