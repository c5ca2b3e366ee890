/** Before play: the invitation, the rules in force, and the seats to take or give to Hops. */

import { guarded } from "../../lib/dialogs.js";
import { button, h, refill } from "../../lib/dom.js";
import { LEVELS, levelName, seatName, sideOf } from "../../lib/names.js";
import { houseRuleNotes, rulesSummary } from "../../lib/rules.js";
import { changeSettings, settings } from "../../lib/settings.js";
import { _, dotted } from "../../lib/words.js";
import { isError } from "../../transport/transport.js";
import { avatar, presence } from "../status/seats.js";
import { offerCopy } from "./sharing.js";

/** @import { Table } from "../table.js" */
/** @import { Transport } from "../../transport/transport.js" */

/** @param {View} view @param {number} seat */
function relation(view, seat) {
  if (seat === view.seat) return _("You");
  if (view.rules.players !== 4) return "";
  if (view.seat !== null)
    return sideOf(view, seat) === sideOf(view, view.seat) ? _("Your partner") : _("Opponent");
  const partner = view.seats[(seat + 2) % 4];
  return partner.kind === "open"
    ? _("Partner still to come")
    : _("Partner of {name}", { name: partner.name ?? "Hops" });
}

/** @param {View} view @param {number} seat @param {Transport["seatHops"]} seatHops */
function openSeatActions(view, seat, seatHops) {
  if (view.seat === null) return h("button.button.primary", { name: "seat", value: seat }, _("Sit here"));
  if (view.seat !== view.host && !view.seats[view.host ?? -1]?.replaceable) return null;
  const levels = LEVELS.map((level) =>
    button(levelName(level), () => seatHops(seat, level), { "data-level": level }),
  );
  return h(
    "div.give",
    { role: "group", "aria-label": _("Give this seat to Hops") },
    h("span.muted", "Hops:"),
    ...levels,
  );
}

/** @param {Table} table @returns {(view: View) => void} what draws it */
export function mountLobby({ el, transport }) {
  const nameField = el("sit-name", HTMLInputElement);
  const linkField = offerCopy(el, "invitation-link");
  /** @type {Transport["seatHops"]} */
  const seatHops = guarded((seat, level) => transport.seatHops(seat, level));
  nameField.value = settings.name;

  const invite = guarded(async () => {
    const { url, code, reachable, picture } = await transport.invitation();
    linkField.value = url;
    el("invitation-code").textContent = code;
    el("invitation-home").textContent = _("Or say this code, to type at {address}", {
      address: new URL(url).host,
    });
    el("invitation-qr", HTMLImageElement).src = picture;
    el("unreachable").hidden = reachable;
    el("invitation-share").hidden = !navigator.share;
  });
  const sit = guarded(async (/** @type {SubmitEvent} */ { submitter }) => {
    const name = nameField.value.trim();
    try {
      await transport.sit(name, submitter instanceof HTMLButtonElement ? Number(submitter.value) : undefined);
    } catch (error) {
      if (isError(error, "table_full", "seat_taken")) transport.refresh();
      throw error;
    }
    changeSettings({ name });
  });
  el("sit-form").addEventListener("submit", sit);
  el("invitation-share").addEventListener("click", () =>
    navigator.share({ title: "Scopa", url: linkField.value }).catch(() => {}),
  );

  return (view) => {
    const visitor = view.seat === null;
    const host = view.seats[view.host ?? -1]?.name;
    const welcome = host
      ? _("{name} invites you to Scopa", { name: host })
      : _("Nobody is at this table yet");
    const seated = view.seat === view.host ? _("Invite your friends") : _("Waiting for friends");
    el("lobby-title").textContent = visitor ? welcome : seated;
    el("lobby").classList.toggle("guest", view.seat !== view.host);
    el("lobby-rules").textContent = rulesSummary(view.rules);
    const practice =
      view.practice &&
      h("li", _("This is a practice table: anyone may ask for hints, and no result is counted."));
    refill(el("lobby-notes"), ...houseRuleNotes(view.rules), practice);
    const arriving = visitor && el("sit-name-field").hidden;
    el("sit-name-field").hidden = !visitor;
    if (arriving && !nameField.value) nameField.focus();
    el("invitation").hidden = el("lobby-leave").hidden = visitor;
    const seats = view.seats.map((sitter, seat) => {
      const open = sitter.kind === "open";
      const details = [relation(view, seat), !open && seat !== view.seat && presence(view, sitter)];
      const name = open ? _("Open seat") : seatName(view, seat);
      return h(
        "li",
        { "data-seat": seat, class: open && "open" },
        avatar(sitter),
        h("div.who", h("bdi", name), h("small.muted", dotted(details))),
        open && openSeatActions(view, seat, seatHops),
      );
    });
    refill(el("lobby-seats"), ...seats);
    if (!visitor && !el("invitation-qr").hasAttribute("src")) invite();
  };
}
