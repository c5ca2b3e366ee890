/** All that a table knows. The page is drawn from this. */

import { newPicks } from "../board/picking/choice.js";

/** @import { Frame } from "./playback/frames.js" */
/** @import { Link } from "../transport/transport.js" */

/**
 * @typedef {{view: View, frame: Frame, busy: boolean}} Shown `busy` while cards are moving
 * @typedef {ReturnType<typeof newState>} State
 *
 * @typedef {object} Advice what the coach is saying, for as long as the table is at `version`
 * @property {number} version
 * @property {"advice" | "why_not" | "stopped"} page
 * @property {Hint | null} hint
 * @property {string} note said while there is no hint
 */

export const newState = () => ({
  link: /** @type {Link} */ ("connecting"),
  /** The newest view. */
  latest: /** @type {View | null} */ (null),
  /** What the player sees now, which may lag behind. */
  shown: /** @type {Shown | null} */ (null),
  /** A view to draw afresh: after a take-back, or of a later deal while this one's sheet is being read. */
  upcoming: /** @type {View | null} */ (null),
  reading: false,
  catchingUp: false,
  /** Someone without a seat is asked first whether to watch. */
  watching: history.state?.watching === true,
  /** The private link that opened this page, until it is answered. A spent one has no seat. */
  privateLink: /** @type {{seat: number | null} | null} */ (null),

  ...newPicks(),
  /** @returns {string[]} */
  get offered() {
    return offeredMoves(this);
  },
  /** @returns {boolean} */
  get busy() {
    return !!this.shown?.busy;
  },

  /** What a daily deal or a friend's deal adds, once that has been fetched. */
  known: /** @type {import("../known/table.js").KnownDeal | null} */ (null),
  awaitsKnown: false,

  advice: /** @type {Advice | null} */ (null),
  /** Each deal's seal as first shown. @type {Map<number, string>} */
  seals: new Map(),
});

/** The moves on offer: none until the player has seen the table as it really is. @param {State} state */
export function offeredMoves({ shown, upcoming }) {
  const seen = shown && !shown.busy && !upcoming && shown.frame.plays.length === shown.view.plays.length;
  return seen ? shown.view.legal : [];
}

/** @param {Shown} shown */
export const dealIsOver = ({ view, frame, busy }) => !busy && (frame.cleared || view.phase === "finished");
