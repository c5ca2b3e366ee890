/** Draws each panel of the progress page from the kept games, and again whenever they change. */

import { allGames, watchGames } from "../history/games.js";
import { studyGames } from "../history/study.js";
import { byId } from "../lib/dom.js";
import { changeSettings, settings, watchSettings } from "../lib/settings.js";
import { drawFairness } from "./fairness.js";
import { drawIdeas } from "./ideas.js";
import { drawPoints } from "./points.js";
import { drawRating } from "./rating.js";
import { drawWins } from "./wins.js";

export function mountProgress() {
  const page = byId("progress");
  /** @type {{marks: import("./scale.js").Marks, ideas: Record<string, Record<string, string>>}} */
  const { marks, ideas } = JSON.parse(page.dataset.facts ?? "");

  async function draw() {
    const games = await allGames();
    const matches = games.filter(({ kind }) => kind === "match");
    drawRating(games, marks);
    drawPoints(matches);
    drawIdeas(matches, ideas[settings.deck]);
    // A hint changes the play, but not the cards.
    drawFairness(games.filter(({ preset }) => !preset));
    drawWins();
    page.removeAttribute("aria-busy");
  }

  // Writing is the only way to learn whether this browser will remember anything.
  changeSettings({});
  watchSettings(draw);
  watchGames(draw);
  addEventListener("storage", drawWins);
  studyGames();
}
