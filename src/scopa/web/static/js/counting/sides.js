/** What the sides at a real table are called until somebody names them. */

import { pgettext } from "../lib/words.js";

/** In playing order, which runs to the right. @param {number} sides */
export const usualNames = (sides) =>
  sides === 2
    ? [pgettext("side", "Us"), pgettext("side", "Them")]
    : [pgettext("side", "Me"), pgettext("side", "Right"), pgettext("side", "Left")];
