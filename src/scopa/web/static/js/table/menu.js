/** The table's menu: the rules in short, resigning, leaving, and moving the seat to another device. */

import { address, isDeviceTable, tableReviewAddress } from "../lib/addresses.js";
import { confirmed, onPress, openDialog } from "../lib/dialogs.js";
import { icon, refill } from "../lib/dom.js";
import { hasOtherPeople, sideOf } from "../lib/names.js";
import { chosenRules, gameOf, houseRuleNotes, includedRules, termsSummary } from "../lib/rules.js";
import { _ } from "../lib/words.js";
import { invitationLabel, offerCopy, showInvitation } from "./sharing.js";

/** @import { Part, Table } from "./table.js" */

/** Nobody resigns for a human partner, or ends a game of three for the other two. @param {View} view */
function mayResign(view) {
  // On one device it is done by whoever has lifted the curtain, and the others are there to be asked.
  if (view.one_device) return view.legal.length > 0;
  const own = view.seat ?? -1;
  const bound = (/** @type {number} */ seat) =>
    view.rules.players === 3 || sideOf(view, seat) === sideOf(view, own);
  return !view.seats.some(({ kind }, seat) => kind === "person" && seat !== own && bound(seat));
}

/** @param {Table} table @param {View} view */
function drawRules({ el }, { id, rules }) {
  const inForce = [...chosenRules(rules), ...includedRules(rules)];
  const isAnyOn = (/** @type {string} */ keys) => keys.split(" ").some((key) => inForce.includes(key));
  for (const line of el("rules-short").querySelectorAll("[data-if], [data-unless]")) {
    const [needs, unless] = [line.getAttribute("data-if"), line.getAttribute("data-unless")];
    line.toggleAttribute("hidden", needs ? !isAnyOn(needs) : isAnyOn(unless ?? ""));
  }
  refill(el("rules-house"), ...houseRuleNotes(rules));
  const guide = gameOf(rules)?.guide ?? "how-to-play";
  el("rules-guide", HTMLAnchorElement).href = address(`/guides/${guide}`, { table: id });
}

/** @param {Table} table @returns {Part} */
export function mountMenu(table) {
  const { el, transport } = table;
  const privateLink = offerCopy(el, "private-link");
  offerCopy(el, "watch-link");
  const agreed = (/** @type {string} */ id) => confirmed(el(id, HTMLDialogElement));
  const leave = () => transport.leave().then(() => location.assign(address("/")));

  const review = transport.notes.read()?.review;
  if (review) {
    el("way-out", HTMLAnchorElement).href = review;
    el("way-out").setAttribute("aria-label", _("Back to the review"));
    refill(el("way-out"), icon("back"));
  }

  const menu = el("menu", HTMLDialogElement);
  menu.addEventListener(
    "click",
    ({ target }) => target instanceof Element && target.closest(".menu-list button") && menu.close(),
    { capture: true },
  );
  onPress(el("menu-resign"), async () => (await agreed("resign")) && transport.resign());
  onPress(el("menu-leave"), async () => (await agreed("leave")) && leave());
  onPress(el("lobby-leave"), leave);
  onPress(el("menu-watch"), () => showInvitation(table));
  onPress(el("menu-move"), async () => {
    const { privateUrl, reachable } = await transport.invitation();
    privateLink.value = privateUrl;
    el("move-unreachable").hidden = reachable;
    openDialog(el("move"));
  });

  return {
    draw({ view }) {
      const playing = view.seat !== null && view.phase !== "finished";
      el("menu-resign").hidden = !playing || !mayResign(view);
      el("menu-leave").hidden = !playing || !hasOtherPeople(view);
      const stakes = table.state.known?.stakes(view);
      refill(el("resign-known"), stakes?.resign);
      refill(el("practice-known"), stakes?.coach);
      el("practice-counts").hidden = Boolean(view.known_deal);
      el("resign-counts").hidden =
        view.coached ||
        view.one_device ||
        Boolean(view.known_deal) ||
        view.seats[view.seat ?? 0].first_deal > 1;
      el("resign-waits").hidden = hasOtherPeople(view);
      el("menu-watch").textContent = invitationLabel(view);
      el("menu-watch").hidden = view.one_device || isDeviceTable(view.id);
      el("menu-move").hidden = !playing || view.one_device || isDeviceTable(view.id);
      el("menu-review").hidden = !view.totals.length;
      el("menu-review", HTMLAnchorElement).href = tableReviewAddress(view.id);
      el("rules-summary").textContent = termsSummary(view);
      drawRules(table, view);
    },
  };
}
