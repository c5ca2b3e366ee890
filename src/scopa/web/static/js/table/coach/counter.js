/** The card counter: what is still unseen, and how each point stands. It keeps step with the cards on show. */

import { DECK, drawUnseen } from "../../board/unseen.js";
import { definition, refill } from "../../lib/dom.js";
import { categoryName, deckWords, scoreLine, splitMove } from "../../lib/names.js";
import { settings } from "../../lib/settings.js";
import { _ } from "../../lib/words.js";

/** @import { Shown } from "../state.js" */
/** @import { Table } from "../table.js" */

/** @param {Shown} shown */
function unseenCards({ view, frame }) {
  // The player's own card may be in flight: out of the hand, but not yet among the plays.
  const next = view.plays[frame.plays.length];
  const plays = next?.seat === view.seat ? [...frame.plays, next] : frame.plays;
  const seen = [
    ...view.opening,
    ...plays.map(({ move }) => splitMove(move).card),
    ...frame.hand,
    ...frame.faceUp.flat(),
  ];
  return DECK.filter((card) => !seen.includes(card));
}

/** @param {View} view @param {Api["StandingView"]} standing */
function standingRow(view, { category, counts, text }) {
  const counted = deckWords().sheet[category].counted && counts.some(Boolean);
  return definition(categoryName(category) + (counted ? ` ${scoreLine(view, counts)}` : ""), text);
}

/** @param {Table} table */
export function mountCounter({ el, transport }) {
  let counted = "";

  /** @param {View} view */
  async function countPoints(view) {
    const position = `${view.version} ${settings.deck}`;
    if (position === counted) return;
    counted = position;
    const answer = await transport.counter(settings.deck).catch(() => null);
    if (position !== counted) return;
    if (!answer) refill(el("standings"), definition(_("How the points stand"), _("Not known just now.")));
    // A later version would tell of plays that have not been shown yet.
    else if (answer.version === view.version)
      refill(el("standings"), ...answer.standings.map((each) => standingRow(view, each)));
  }

  return {
    /** @param {Shown} shown */
    draw(shown) {
      const { view, frame, busy } = shown;
      drawUnseen(el("unseen"), unseenCards(shown));
      if (view.coached && !busy && frame.plays.length === view.plays.length) countPoints(view);
    },
  };
}
