/** One row of the list: a kept game, or a result whose game is gone. */

import { isVague } from "../history/games.js";
import { ratingOf } from "../history/rating.js";
import { dateName } from "../known/wording.js";
import { address } from "../lib/addresses.js";
import { h, icon } from "../lib/dom.js";
import { levelName, scoreLine, sideOf } from "../lib/names.js";
import { rulesSummary } from "../lib/rules.js";
import { _, dotted, language, listed, pgettext } from "../lib/words.js";

/** @import { Game } from "../history/games.js" */
/** @import { Opposition, Results } from "../lib/results.js" */

/** @typedef {{id: string, at: number, game?: Game, result?: Results[string]}} Entry it has one of the two, or both */

const clock = new Intl.DateTimeFormat(language, { timeStyle: "short" });

/** @param {Opposition} against */
const opponent = (against) => (against === "people" ? _("People") : `Hops (${levelName(against)})`);

/** @param {Game} game */
function who(game) {
  const { names, seat, against } = game;
  if (seat === null) return listed(names);
  const others = [...names.keys()].filter((other) => other !== seat);
  const partner = others.find((other) => sideOf(game, other) === sideOf(game, seat));
  const rivals = others.filter((other) => other !== partner).map((other) => names[other]);
  const named = against === "people" ? listed(rivals) : opponent(against);
  if (partner === undefined || /^Hops\b/.test(names[partner])) return named;
  return _("{rivals}, with {partner}", { rivals: named, partner: names[partner] });
}

/** Only what counts is called won or lost. @param {Entry} entry @returns {[string, string]} a class and a word */
function verdict({ game, result }) {
  if (game?.kind === "known")
    return ["aside", game.date ? pgettext("game", "Daily") : pgettext("game", "Shared")];
  if (game?.kind === "one_device") return ["aside", pgettext("game", "Together")];
  if (game?.kind === "practice" || result?.outcome === "coached") return ["aside", _("Practice")];
  const seat = game?.seat ?? null;
  const won = game && seat !== null ? game.winner === sideOf(game, seat) : result?.outcome !== "lost";
  return won ? ["won", pgettext("game", "Won")] : ["lost", pgettext("game", "Lost")];
}

/** @param {Game} game */
function winners(game) {
  const names = game.names.filter((_name, seat) => sideOf(game, seat) === game.winner);
  return names.length > 0 && _("Won by {names}", { names: listed(names) });
}

/** @param {Entry} entry */
function remarks({ game, result }) {
  if (!game) return [_("Only the result was kept")];
  const { resigned, seat, names } = game;
  const resignation =
    resigned !== null &&
    (resigned === seat ? _("You resigned") : _("{name} resigned", { name: names[resigned] }));
  return [
    game.kind === "one_device" && winners(game),
    resignation,
    game.kind === "match" && !game.rated && seat !== null && (result ? _("Hops stood in") : _("Not counted")),
    !game.recorded && _("No record"),
  ];
}

/** @param {Entry} entry @param {Date} ended */
export function entryRow(entry, ended) {
  const { id, game, result } = entry;
  const [kind, word] = verdict(entry);
  const found = game && ratingOf([game]);
  const rating = found && !isVague(found) ? found.rating : null;
  const opens = game?.recorded && game.deals > 0;
  return h(
    "li",
    h(
      opens ? "a.entry" : "div.entry",
      { href: opens && address("/review", { game: id }), "data-game": id, tabindex: !opens && -1 },
      h("div.outcome", { "data-outcome": kind }, h("small", word), " ", game && h("b", scoreLine(game))),
      h(
        "span",
        h("strong", h("bdi", game ? who(game) : result && opponent(result.against))),
        h("small", game && (game.date ? dateName(game.date) : rulesSummary(game.rules))),
        h("small", dotted([clock.format(ended), ...remarks(entry)])),
      ),
      rating !== null && h("div.rated", h("small", _("Rating")), " ", h("b", `${rating}`)),
      opens && icon("forward"),
    ),
  );
}
