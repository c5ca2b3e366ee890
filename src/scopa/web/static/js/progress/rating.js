/** The rating's panel: where the player stands, or what it takes to find out. */

import { rangeOf, ratingOf } from "../history/rating.js";
import { byId, h, hops, refill } from "../lib/dom.js";
import { LEVELS, levelName } from "../lib/names.js";
import { results } from "../lib/results.js";
import { _, ngettext } from "../lib/words.js";
import { scale } from "./scale.js";
import { timeline } from "./timeline.js";

/** @import { Game } from "../history/games.js" */
/** @import { Marks } from "./scale.js" */

/** It claims only what the whole range supports. @param {number[]} range @param {Marks} marks */
function comparison([low, high], marks) {
  const [within, other] = LEVELS.filter((level) => low <= marks[level] && marks[level] <= high);
  if (other || (within && low <= marks.random)) return _("A first guess. It sharpens with every match.");
  if (within) return _("You play about as well as {level}.", { level: levelName(within) });
  const next = LEVELS.findIndex((level) => marks[level] > high);
  if (next < 0) return _("You play about as well as {level}.", { level: levelName("hard") });
  const above = levelName(LEVELS[next]);
  if (next === 0) return _("Next on the way up: {level}.", { level: above });
  return _("Stronger than {below}, and on the way to {above}.", {
    below: levelName(LEVELS[next - 1]),
    above,
  });
}

/** @param {NonNullable<ReturnType<typeof ratingOf>>} rated @param {Marks} marks */
function standing(rated, marks) {
  const [low, high] = rangeOf(rated);
  const range = ngettext(
    "Between {low} and {high}, from {n} deal",
    "Between {low} and {high}, from your last {n} deals",
    rated.deals,
    { low, high },
  );
  return [
    h("strong.rating", `${rated.rating}`),
    h("div", h("p", comparison([low, high], marks)), h("p.muted", range)),
  ];
}

/** Why there is no rating yet. @param {Game[]} games */
function invitation(games) {
  const hasResults = Object.keys(results.read()).length > 0;
  if (hasResults && !games.some(({ recorded }) => recorded))
    return _("Your wins so far are below. A rating needs every move, so it starts with your next match.");
  if (games.length) return _("Only a match without hints is rated. Play one, and see where you stand.");
  return _(
    "How good are you really? Finish a match, and Hops will rate your choices, whatever cards you get.",
  );
}

/** @param {Game[]} games newest first @param {Marks} marks */
export function drawRating(games, marks) {
  const rated = games.filter((game) => game.rated && game.figures?.rating);
  const waiting = games.filter((game) => game.rated && game.due !== undefined).length;
  const now = ratingOf(rated);
  const words = () => (waiting ? _("Your rating is on its way.") : invitation(games));
  refill(
    byId("standing"),
    ...(now ? standing(now, marks) : [hops(waiting ? "thinking" : "calm"), h("p", words())]),
  );
  refill(byId("scale"), scale(marks, now));
  refill(
    byId("studying"),
    waiting > 0 && ngettext("Hops has {n} match to go over.", "Hops has {n} matches to go over.", waiting),
  );
  byId("invitation").hidden = !!now || waiting > 0;
  byId("timeline").hidden = rated.length < 2;
  if (rated.length > 1) refill(byId("curve"), timeline(rated, marks));
}
