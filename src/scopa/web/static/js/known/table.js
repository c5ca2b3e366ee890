/** What a table shows of a known deal: which one it is, what is at stake, and how it compares in the end. */

import { address } from "../lib/addresses.js";
import { dailyResults, keepTry, streakOf } from "../lib/daily.js";
import { guarded } from "../lib/dialogs.js";
import { button, h, hops } from "../lib/dom.js";
import { _, dotted, ngettext, pgettext } from "../lib/words.js";
import { askPar, noteTry } from "../transport/daily.js";
import { sendFromTable } from "./send.js";
import { shareDay } from "./share.js";
import * as say from "./wording.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Table } from "../table/table.js" */
/** @import { Outcome } from "./link.js" */

/**
 * @typedef {object} KnownDeal
 * @property {(view: View) => void} [receive]
 * @property {(view: View) => string} lettering on the cloth
 * @property {(view: View) => {coach: string, resign: string}} stakes what asking the coach or resigning costs
 * @property {string} title of the score sheet
 * @property {(view: View) => HTMLElement} banner
 * @property {(view: View) => Child} onward the sheet's main button
 * @property {() => HTMLElement} [aside] stands in place of the link that sends the deal
 */

const PRIMARY = { class: "button primary", "data-action": "share" };

/** Hops is glad when he has the better of it. @param {number | null} lead @param {string} verdict @param {...Child} lines */
function banner(lead, verdict, ...lines) {
  const mood = !lead ? "calm" : lead > 0 ? "swept" : "pleased";
  const details = lines.map((line) => line && h("p", line));
  return h("div.banner.known", hops(mood), h("div", h("p.final", verdict), ...details));
}

const nothingAtStake = () => ({ coach: _("Your result will say that you had the coach."), resign: "" });

/** @param {Table} table @param {string} date @returns {KnownDeal} */
function daily({ redraw }, date) {
  let par = dailyResults.read()[date]?.par ?? null;
  let asking = /** @type {"no" | "yes" | "failed"} */ ("no");

  /** @param {View} view */
  function firstTry({ id }) {
    const day = dailyResults.read()[date];
    return day?.table === id ? day : null;
  }

  async function learnPar() {
    asking = "yes";
    redraw();
    par = await askPar(date).catch(() => null);
    asking = par === null ? "failed" : "no";
    if (par !== null && dailyResults.read()[date]?.over) keepTry(date, { par });
    redraw();
  }

  /** @param {View} view */
  function remark(view) {
    const day = firstTry(view);
    if (!day) return view.seat !== null && _("Only the first try counts.");
    if (day.margin === null) return _("The first try is spent, without a score.");
    return day.onTime
      ? say.streakLine(streakOf(dailyResults.read()))
      : _("A past day adds nothing to the streak.");
  }

  return {
    title: _("Daily deal"),
    aside: () => h("a.link", { href: address("/daily", { date }) }, _("Your calendar of daily deals")),
    receive(view) {
      noteTry(view);
      if (view.result && par === null && asking !== "yes") learnPar();
    },
    lettering: (view) =>
      dotted([
        _("Daily deal, {date}", { date: say.dateName(date, { dateStyle: "medium" }) }),
        view.seat !== null && !firstTry(view) && _("This try doesn’t count"),
      ]),
    stakes: (view) =>
      firstTry(view)
        ? {
            coach: _(
              "This stays your first try. With the coach it gets no score, though it keeps your streak.",
            ),
            resign: _("This stays your first try. It gets no score, and adds nothing to your streak."),
          }
        : nothingAtStake(),
    banner(view) {
      if (!view.result) return banner(null, _("Resigned"), remark(view));
      const margin = say.marginOf(view.result.points, view.seat ?? 0);
      const figures = view.seat !== null && say.marginAndPar(margin, par);
      if (view.coached) return banner(null, _("Played with the coach"), figures, remark(view));
      if (par !== null) return banner(margin - par, say.againstPar(margin - par), figures, remark(view));
      const waiting = asking === "failed" ? _("Par could not be fetched") : _("Waiting for par");
      return banner(null, waiting, figures, firstTry(view) ? _("Your result is kept.") : remark(view));
    },
    onward(view) {
      const day = firstTry(view);
      if (asking === "failed") return button(_("Try once more"), learnPar, { class: PRIMARY.class });
      if (!day || day.margin === null) return null;
      const share = guarded(() => say.canShare(dailyResults.read()[date]) && shareDay(date));
      return button(_("Share"), share, { ...PRIMARY, "aria-disabled": `${!say.canShare(day)}` });
    },
  };
}

/** @param {Outcome} sender @returns {KnownDeal} */
function sent(sender) {
  const { name } = sender;

  /** @param {number} lead */
  function verdict(lead) {
    if (lead > 0) return ngettext("You did {n} point better", "You did {n} points better", lead);
    return lead ? say.didBetter(name, -lead) : _("A dead heat");
  }

  return {
    title: _("The same deal"),
    lettering: () => _("A deal from {name}", { name }),
    stakes: nothingAtStake,
    banner({ result, seat, coached }) {
      if (seat === null) return banner(null, _("A deal from {name}", { name }));
      const line = (/** @type {Outcome} */ outcome) =>
        h("span", h("bdi", outcome.name), `: ${say.outcomeLine(outcome, seat)}`);
      if (!result) return banner(null, _("Resigned"), line(sender));
      const lead = say.marginOf(result.points, seat) - say.marginOf(sender.points, seat);
      const own = { name: pgettext("side", "You"), points: result.points, coached };
      return banner(lead, verdict(lead), line(own), line(sender));
    },
    onward(view) {
      const sendBack = guarded(() => sendFromTable(view, sender));
      return view.result && view.seat !== null && button(_("Send yours back"), sendBack, PRIMARY);
    },
  };
}

/** @param {Table} table @param {Api["KnownDealView"]} known */
export const mountKnownDeal = (table, { date, sender }) => (sender ? sent(sender) : daily(table, `${date}`));
