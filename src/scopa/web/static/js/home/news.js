/** What the home page tells someone who comes back: how today's deal, the puzzles and their progress stand. */

import { currentRating, isVague, latestMistakes, watchGames } from "../history/games.js";
import { marginOf } from "../history/rating.js";
import { leadOf, streakLine, verdict } from "../known/wording.js";
import { address } from "../lib/addresses.js";
import { dailyResults, streakOf, today } from "../lib/daily.js";
import { byId, h, refill } from "../lib/dom.js";
import { dueMistakes } from "../lib/own_puzzles.js";
import { puzzleSummary } from "../lib/puzzles.js";
import { progress } from "../lib/results.js";
import { _, ngettext, pgettext, signed } from "../lib/words.js";
import { settleDaily } from "../transport/daily.js";

/** @import { Child } from "../lib/dom.js" */

/** A tile has room for two lines. @param {string} tile @param {...Child} lines */
const tell = (tile, ...lines) =>
  refill(byId(`${tile}-news`), ...lines.map((line) => line && h("span", line, " ")));

/** Something that waits for the player. @param {string} text */
const due = (text) => h("b.due", text);

/** @param {import("../lib/daily.js").Try} day */
function inShort(day) {
  if (!day.over) return due(verdict(day));
  const lead = leadOf(day);
  if (lead) return _("{lead} vs par", { lead: signed(lead, 0) });
  return lead === 0 || day.margin === null ? verdict(day) : pgettext("deal", "Played");
}

export function drawDaily() {
  const days = dailyResults.read();
  const [day, streak] = [days[today()], streakOf(days)];
  if (!day && !streak) return tell("daily", _("The same cards for everyone"));
  tell("daily", day ? inShort(day) : due(_("Not played yet")), streak > 0 && streakLine(streak));
}

async function drawPuzzles() {
  const [{ solved }, waiting] = [puzzleSummary(), dueMistakes(await latestMistakes()).length];
  byId("puzzle", HTMLAnchorElement).href = address("/puzzles", waiting ? { own: "" } : {});
  if (!solved && !waiting) return tell("puzzle", _("Find the best move"));
  tell(
    "puzzle",
    waiting > 0 && due(ngettext("{n} to go over", "{n} to go over", waiting)),
    solved > 0 && ngettext("{n} solved", "{n} solved", solved),
  );
}

async function drawProgress() {
  const rated = await currentRating();
  const level = _("Level {level}", { level: progress().level });
  tell("progress", rated && !isVague(rated) && `${rated.rating} ± ${marginOf(rated)}`, level);
}

export function drawNews() {
  drawDaily();
  return Promise.all([drawPuzzles(), drawProgress()]);
}

export function watchNews() {
  watchGames(drawNews);
  // A tab may have been closed before the try's end, or its par, arrived.
  settleDaily().then(drawDaily);
}
