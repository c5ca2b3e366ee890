/** The winner's banner: the final score, and what it means for the player. */

import { suitSign } from "../../board/cards.js";
import { h, hops, styled } from "../../lib/dom.js";
import { levelMeter } from "../../lib/level.js";
import { categoryName, readerOf, scoreLine, seatName, sideName, sideOf } from "../../lib/names.js";
import { outcomeOf, progress, wasMissed } from "../../lib/results.js";
import { _, dotted, ngettext } from "../../lib/words.js";
import { hasWon } from "../playback/narration.js";

/** @import { Noted } from "../../lib/results.js" */

const CONFETTI = 16;

/** @param {View} view */
function earlyEnd(view) {
  if (typeof view.result?.outright_winner === "number")
    return _("{feat}: that wins the match.", { feat: categoryName("outright") });
  if (view.resigned === null) return "";
  if (view.resigned === readerOf(view)) return _("You resigned.");
  return _("{name} resigned.", { name: seatName(view, view.resigned) });
}

/** From the second match on. @param {View} view */
const tally = (view) =>
  view.tally.reduce((sum, wins) => sum + wins) > 1 &&
  _("Matches won: {tally}", {
    tally: dotted(view.tally.map((wins, side) => `${sideName(view, side)} ${wins}`)),
  });

/** Why the match is not counted, or what it has brought. @param {View} view @param {Noted} [noted] */
function remark(view, noted) {
  if (view.coached) return _("This was practice, so it is not counted.");
  if (view.seat === null) return "";
  if (view.one_device) return tally(view);
  if (view.seats[view.seat].first_deal > 1)
    return _("You joined after the start, so this match is not counted.");
  if (wasMissed(view, noted)) return _("You did not play in this match, so it is not counted.");
  const outcome = outcomeOf(view, view.seat);
  if (outcome === "assisted") return _("Hops stood in for you, so this is not counted as your win.");
  const { streak, level, promotedAt } = progress();
  if (promotedAt === view.id) return _("You have reached level {level}!", { level });
  return outcome === "won" && streak > 1 && ngettext("{n} win in a row.", "{n} wins in a row.", streak);
}

function confetti() {
  const pieces = Array.from({ length: CONFETTI }, (_piece, index) =>
    styled(h("span", suitSign("dcsb"[index % 4])), {
      "--place": ((index * 7) % CONFETTI) / CONFETTI,
      "--order": index,
    }),
  );
  return h("div.confetti", ...pieces);
}

/** @param {View} view of a finished match @param {Noted} [noted] */
export function winnersBanner(view, noted) {
  const hopsSides = view.seats.flatMap(({ kind }, seat) => (kind === "bot" ? sideOf(view, seat) : []));
  const onlooker = hasWon(view) ? "pleased" : "calm";
  const mood = hopsSides.some((side) => side !== view.winner)
    ? "swept"
    : hopsSides.length
      ? "pleased"
      : onlooker;
  return h(
    "div.banner",
    hasWon(view) && confetti(),
    hops(mood),
    // kept.js fills the space beside the score.
    h(
      "div",
      h("div.score-row", h("p.final", scoreLine(view)), h("div.played")),
      h("p", earlyEnd(view)),
      h("p", remark(view, noted)),
    ),
    readerOf(view) !== null && !view.coached && levelMeter(),
  );
}
