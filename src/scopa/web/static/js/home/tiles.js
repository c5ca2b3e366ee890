/** The tiles as a newcomer needs them. Their news is fetched only for someone who has played. */

import { hasPlayed } from "../history/load.js";
import { address } from "../lib/addresses.js";
import { dailyResults, today } from "../lib/daily.js";
import { onPress } from "../lib/dialogs.js";
import { byId } from "../lib/dom.js";
import { puzzleSummary } from "../lib/puzzles.js";
import { playDaily } from "../transport/daily.js";

const MIDNIGHT_WATCH = 30_000;

/** @type {Promise<typeof import("./news.js") | null> | undefined} */
let loading;

const hasNews = () =>
  hasPlayed() || Object.keys(dailyResults.read()).length > 0 || puzzleSummary().solved > 0;

/** The tiles work without it, so a failure is let pass. */
async function loadNews() {
  const news = await import("./news.js").catch(() => null);
  news?.watchNews();
  return news;
}

async function drawDay() {
  byId("daily-date").textContent = `${Number(today().slice(8))}`;
  (await loading)?.drawDaily();
}

export async function drawTiles() {
  drawDay();
  if (hasNews()) loading ??= loadNews();
  await (await loading)?.drawNews();
}

export function mountTiles() {
  onPress(byId("daily"), () =>
    dailyResults.read()[today()]?.over ? location.assign(address("/daily")) : playDaily(),
  );
  addEventListener("storage", drawTiles);
  setInterval(drawDay, MIDNIGHT_WATCH);
}
