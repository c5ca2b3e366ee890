/** A rematch between people: an offer that each accepts or declines, and the tally of their matches. */

import { address } from "../../lib/addresses.js";
import { guarded, openDialog, topDialog } from "../../lib/dialogs.js";
import { button, h } from "../../lib/dom.js";
import { hasOtherPeople, scoreLine, seatName } from "../../lib/names.js";
import { termsSummary } from "../../lib/rules.js";
import { _, listed, ngettext } from "../../lib/words.js";
import { dealIsOver } from "../state.js";
import { goneSentence } from "./absence.js";

/** @import { Table } from "../table.js" */
/** @import { EditTerms } from "./terms.js" */

const LONGEST_GOODBYE = 2000;

/** Those on offer, or else the last match's. @param {View} view @returns {Terms} */
function termsOf(view) {
  const { rules, clock } = view.offer ?? view;
  return { rules: /** @type {Rules} */ (rules), clock };
}

/** @param {View} view */
const accepts = (view) => view.seats[view.seat ?? -1]?.accepts_rematch;

/** The seats of the other people who pass a test. @param {View} view @param {(seat: Seat) => unknown} test */
const those = (view, test) =>
  view.seats.flatMap((sitter, seat) =>
    sitter.kind === "person" && seat !== view.seat && test(sitter) ? seat : [],
  );

/** @param {View} view @param {number[]} seats */
const named = (view, seats) => ({ names: listed(seats.map((seat) => seatName(view, seat))) });

/** @param {Seat} seat */
const mayYetAccept = ({ accepts_rematch: answer, present }) => answer === null && present;

/** How the offer stands. @param {View} view */
function answers(view) {
  const declined = those(view, (seat) => view.offer && seat.accepts_rematch === false);
  const gone = those(view, (seat) => !seat.present && seat.accepts_rematch === null);
  const silent = those(view, mayYetAccept);
  const offerer = view.offer?.seat ?? -1;
  const offered = view.seats[offerer]?.accepts_rematch
    ? _("{name} offers a rematch.", { name: seatName(view, offerer) })
    : `${_("A rematch is on offer")}.`;
  const refusers = named(view, declined);
  return [
    view.offer && accepts(view) === null && offered,
    view.offer && accepts(view) === false && _("You said no."),
    declined.length && ngettext("{names} said no.", "{names} have said no.", declined.length, refusers),
    goneSentence(view, gone),
    accepts(view) && silent.length && _("Waiting for {names}…", named(view, silent)),
  ].filter(Boolean);
}

/** @param {Table} table @param {EditTerms} editTerms */
export function mountRematch({ root, el, state, transport }, editTerms) {
  let [wasAgreeing, asked] = [false, ""];

  /** A button outlives the view that it was drawn from. @param {string} label @param {string} action @param {(view: View) => unknown} run */
  const actionButton = (label, action, run, kind = "link") =>
    button(
      label,
      guarded(() => state.latest && run(state.latest)),
      { class: kind, "data-action": action },
    );

  /** @param {View} view */
  function startButton(view, kind = "link") {
    const names = named(
      view,
      those(view, (seat) => !seat.accepts_rematch),
    );
    const start = (/** @type {View} */ now) => transport.offer(termsOf(now), true);
    return actionButton(_("Go on without {names}", names), "start", start, kind);
  }

  // Going home says so, which also takes back an acceptance. It doesn't wait long for a bad line.
  root.addEventListener("click", async (click) => {
    const view = state.latest;
    const goesHome = click.target instanceof Element && click.target.closest("a[href='/']");
    if (!goesHome || view?.phase !== "finished" || view.seat === null || view.rematch) return;
    if (click.ctrlKey || click.metaKey || click.shiftKey) return;
    click.preventDefault();
    const late = new Promise((resolve) => setTimeout(resolve, LONGEST_GOODBYE));
    await Promise.race([transport.leave().catch(() => {}), late]);
    location.assign(address("/"));
  });

  return {
    /** Only as it opens, so that the Back button still leads here. @param {View} view */
    receive(view) {
      if (wasAgreeing && view.rematch && accepts(view)) transport.rematch();
      wasAgreeing = view.phase === "finished" && !view.rematch;
      // The terms are on the sheet, and nobody should accept them unseen.
      const before = asked;
      asked = wasAgreeing && view.offer && accepts(view) === null ? JSON.stringify(view.offer) : "";
      const isAtRest = state.shown && dealIsOver(state.shown) && !topDialog();
      if (asked && asked !== before && isAtRest) openDialog(el("sheet"));
    },
    /** The main button, or null where a tap opens the rematch or goes there. @param {View} view */
    button(view) {
      if (view.seat === null || view.rematch || !hasOtherPeople(view)) return null;
      // Withdrawing is elsewhere, or a double tap would do it.
      if (accepts(view)) {
        const standing = those(view, mayYetAccept).length ? _("Waiting…") : _("Rematch");
        return h("button.button.primary", { "aria-disabled": "true" }, standing);
      }
      const label = view.offer ? _("Accept") : _("Rematch");
      return actionButton(label, "rematch", (now) => transport.offer(termsOf(now)), "button primary");
    },
    /** @param {View} view of a finished match */
    news(view) {
      const played = view.tally.reduce((sum, wins) => sum + wins);
      const tally = played > 1 && h("p", _("Matches won: {tally}", { tally: scoreLine(view, view.tally) }));
      if (view.seat === null || !hasOtherPeople(view)) return [tally];
      if (view.rematch) return [tally, h("p", `${_("The rematch is ready")}.`)];
      const change = (/** @type {View} */ now) =>
        editTerms(termsOf(now), _("Offer a rematch"), transport.offer);
      const lines = answers(view).join(" ");
      return [
        tally,
        lines && h("p", h("strong", lines)),
        view.offer && h("p.muted", termsSummary(termsOf(view))),
        h(
          "div.row",
          accepts(view) && startButton(view, those(view, mayYetAccept).length ? "link" : "button primary"),
          accepts(view) && actionButton(_("Withdraw"), "decline", transport.decline),
          view.offer && accepts(view) === null && actionButton(_("No, thanks"), "decline", transport.decline),
          actionButton(view.offer ? _("Change the rules") : _("Rematch with other rules"), "terms", change),
        ),
      ];
    },
  };
}
