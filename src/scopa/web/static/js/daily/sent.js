/** The page that a friend's link opens: the deal to play, or both results if it is an answer. */

import { linkTo, readLink } from "../known/link.js";
import { didBetter, marginOf, outcomeLine } from "../known/wording.js";
import { onPress } from "../lib/dialogs.js";
import { byId, definition, fill } from "../lib/dom.js";
import { levelName } from "../lib/names.js";
import { rulesSummary } from "../lib/rules.js";
import { _ } from "../lib/words.js";
import { playSentDeal } from "../transport/daily.js";

/** @import { SentDeal } from "../known/link.js" */

/** Where the sender played people. @type {Level} */
const USUAL_LEVEL = "medium";

/** @param {SentDeal} deal */
function comparison({ outcomes: [sender, first], seat }) {
  const lead = marginOf(sender.points, seat) - marginOf(first.points, seat);
  return lead ? didBetter((lead > 0 ? sender : first).name, Math.abs(lead)) : _("A dead heat");
}

/** @param {SentDeal} deal */
function draw(deal) {
  const { outcomes, seat, level, rules } = deal;
  const [isAnswer, names] = [outcomes.length > 1, { name: outcomes[0].name }];
  const opponent = { ...names, level: levelName(level ?? USUAL_LEVEL) };
  const invitation = level
    ? _("Play the same cards from the same seat, against Hops ({level}) as {name} did.", opponent)
    : _("Play the same cards from the same seat, against Hops ({level}).", opponent);
  fill(byId("sent-title"), isAnswer ? comparison(deal) : _("{name} has sent you a deal", names));
  fill(
    byId("sent-note"),
    isAnswer
      ? _("Both played the same cards from the same seat.")
      : `${invitation} ${_("Then see who did better.")}`,
  );
  // Whoever has yet to play is not told what there is to beat.
  byId("sent-outcomes").hidden = !isAnswer;
  const rows = isAnswer ? outcomes.map((each) => definition(each.name, outcomeLine(each, seat))) : [];
  fill(byId("sent-outcomes"), ...rows);
  fill(byId("sent-rules"), rulesSummary(rules));
  byId("sent-play").classList.toggle("primary", !isAnswer);
}

export function mountSentDeal() {
  /** @type {SentDeal | null} */
  let deal = null;
  function read() {
    deal = readLink(location.hash);
    if (deal) draw(deal);
    byId("sent").hidden = !deal;
    byId("broken").hidden = Boolean(deal);
  }
  onPress(byId("sent-play"), () => {
    if (!deal) return;
    const { outcomes, level, ...dealt } = deal;
    const key = new URL(linkTo(deal)).hash;
    return playSentDeal({ ...dealt, level: level ?? USUAL_LEVEL, sender: outcomes[0] }, key);
  });
  addEventListener("hashchange", read);
  read();
}
