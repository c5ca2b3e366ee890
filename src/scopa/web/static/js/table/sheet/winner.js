/** Who won the match, and what that means for the player. */

import { suitSign } from "../../board/cards.js";
import { h, hops, styled } from "../../lib/dom.js";
import { levelMeter } from "../../lib/level.js";
import { hasOtherPeople, scoreLine, seatName, sideName, sideOf } from "../../lib/names.js";
import { outcomeOf, progress } from "../../lib/results.js";
import { _, ngettext } from "../../lib/words.js";

const CONFETTI = 16;

/** @param {View} view */
export const hasWon = (view) => view.seat !== null && view.winner === sideOf(view, view.seat);

/** @param {View} view of a finished match */
export function winnerSentence(view) {
  if (view.winner === null) return _("The match is over");
  if (hasWon(view)) return view.rules.players === 4 ? _("You and your partner win!") : _("You win!");
  const name = sideName(view, view.winner);
  if (view.rules.players < 4) return _("{name} wins", { name });
  return view.seat === null ? _("{names} win", { names: name }) : _("The other pair wins");
}

/** @param {View} view */
function remark(view) {
  const outcome = view.seat === null ? null : outcomeOf(view, view.seat);
  const { streak, level, promotedAt } = progress();
  if (promotedAt === view.id) return _("You have reached level {level}!", { level });
  if (view.resigned !== null) {
    return view.resigned === view.seat
      ? _("You resigned.")
      : _("{name} resigned.", { name: seatName(view, view.resigned) });
  }
  if (view.coached) return _("This was practice, so it is not counted.");
  if (outcome === "assisted") return _("Hops stood in for you, so this is not counted as your win.");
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

/** @param {View} view of a finished match */
export function winnersBanner(view) {
  const hopsSides = view.seats.flatMap(({ kind }, seat) => (kind === "bot" ? sideOf(view, seat) : []));
  const onlooker = hasWon(view) ? "pleased" : "calm";
  const mood = hopsSides.some((side) => side !== view.winner)
    ? "swept"
    : hopsSides.length
      ? "pleased"
      : onlooker;
  const invited = view.rematch !== null && view.seat !== null && hasOtherPeople(view);
  return h(
    "div.banner",
    hasWon(view) && confetti(),
    hops(mood),
    h(
      "div",
      h("p.final", scoreLine(view)),
      h("p", remark(view)),
      invited && h("p", { role: "status" }, _("A rematch is waiting for you.")),
    ),
    view.seat !== null && !view.coached && levelMeter(),
  );
}
