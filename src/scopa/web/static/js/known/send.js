/** Sending a finished deal to a friend, from a table or from a review. */

import { LEVELS, sideOf } from "../lib/names.js";
import { opposition } from "../lib/results.js";
import { settings } from "../lib/settings.js";
import { _ } from "../lib/words.js";
import { shareDeal } from "./share.js";

/** @import { Outcome } from "./link.js" */

/** @param {string | null | undefined} against */
const levelOf = (against) => LEVELS.find((level) => level === against) ?? null;

/** A name chosen since the match began replaces the one given by default. @param {string | null} name */
const signature = (name) => (name && name !== _("Player") ? name : settings.name);

/** @param {View} view @param {Outcome | null} [answering] whose deal this was, to send it back */
export function sendFromTable(view, answering) {
  const { rules, dealer, seat, result, coached } = view;
  if (!result || dealer === null || seat === null) return;
  const own = { name: signature(view.seats[seat].name), points: result.points, coached };
  const level = levelOf(opposition(view, sideOf(view, seat)));
  const outcomes = answering ? [own, answering] : [own];
  return shareDeal({ rules, dealer, deck: result.deck, seat, level, outcomes });
}

/** @param {Review} review @param {number} seat @param {{against?: string | null, coached?: boolean}} played */
export function sendFromReview({ record, deal, points }, seat, { against, coached = false }) {
  const { dealer, deck } = record.deals[deal - 1];
  const own = { name: signature(record.names[seat]), points: points[deal - 1], coached };
  return shareDeal({ rules: record.rules, dealer, deck, seat, level: levelOf(against), outcomes: [own] });
}
