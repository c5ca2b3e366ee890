/** The seats to take, change or give to Hops: before play, and for a newcomer while a seat is reopened. */

import { confirmed, guarded, notify, onPress } from "../../lib/dialogs.js";
import { button, h, refill } from "../../lib/dom.js";
import { LEVELS, levelName, scoreLine, seatName, sideOf } from "../../lib/names.js";
import { houseRuleNotes, termsSummary } from "../../lib/rules.js";
import { changeSettings, settings } from "../../lib/settings.js";
import { _, dotted } from "../../lib/words.js";
import { isError } from "../../transport/transport.js";
import { avatar, presence } from "../status/seats.js";
import { mountInvitation } from "./invitation.js";

/** @import { Table } from "../table.js" */
/** @import { EditTerms } from "./terms.js" */

/** @param {View} view */
const openSeats = (view) => [...view.seats.keys()].filter((seat) => view.seats[seat].kind === "open");

/** The guests may, once the host has kept them waiting. @param {View} view */
const mayArrange = (view) =>
  view.seat !== null && (view.seat === view.host || view.seats[view.host ?? -1]?.replaceable);

/** @param {View} view @param {number} seat */
function mayFree(view, seat) {
  const { kind, replaceable, present } = view.seats[seat];
  const allowed = view.seat === view.host || kind === "bot" || (replaceable && !present);
  return kind !== "open" && seat !== view.seat && mayArrange(view) && allowed;
}

/** @param {View} view @param {number} seat */
function relation(view, seat) {
  if (seat === view.seat) return _("You");
  if (view.rules.players !== 4) return "";
  if (view.seat !== null)
    return sideOf(view, seat) === sideOf(view, view.seat) ? _("Your partner") : _("Opponent");
  const partner = (seat + 2) % 4;
  return view.seats[partner].kind === "open"
    ? _("Partner still to come")
    : _("Partner of {name}", { name: seatName(view, partner) });
}

/** @param {View} view @param {boolean} returning */
function title(view, returning) {
  if (view.seat !== null)
    return view.seat === view.host ? _("Invite your friends") : _("Waiting for friends");
  if (view.phase !== "waiting") return returning ? _("Your seat was reopened") : _("There is a seat for you");
  if (view.host === null) return _("Nobody is at this table yet");
  return _("{name} invites you to Scopa", { name: seatName(view, view.host) });
}

/** @param {View} view @param {number | null} former the seat that this browser has lost */
function news(view, former) {
  if (view.phase !== "waiting") {
    return view.seats[former ?? -1]?.kind === "open"
      ? _("Hops is playing your cards. Nobody has taken the seat, so you can have it back at once.")
      : _("The match has begun, so you will play from the next deal.");
  }
  if (former === null) return "";
  return view.seats[former].kind === "person"
    ? _("Your seat is no longer on this device.")
    : _("Your seat was freed. You can sit down again.");
}

/** @param {Table} table @param {EditTerms} editTerms @returns {(view: View, former: number | null) => void} */
export function mountLobby(table, editTerms) {
  const { el, state, transport } = table;
  const nameField = el("sit-name", HTMLInputElement);
  const drawInvitation = mountInvitation(table);
  nameField.value = settings.name;

  const sit = guarded(async (/** @type {number} */ seat) => {
    if (!el("sit-name-field").hidden && !nameField.reportValidity()) return;
    const name = nameField.value.trim();
    try {
      await transport.sit(el("sit-name-field").hidden ? _("Player") : name, seat);
    } catch (error) {
      if (isError(error, "table_full", "seat_taken")) transport.refresh();
      throw error;
    }
    if (name) changeSettings({ name });
  });

  /** @param {number} seat */
  async function free(seat) {
    const before = state.latest?.seats[seat];
    if (before?.name && before.present && !(await confirmed(el("free", HTMLDialogElement)))) return;
    if (state.latest?.seats[seat].name === before?.name) await transport.reopen(seat);
  }

  /** @param {View} view @param {number} seat @param {number | null} own a reopened seat to take back */
  function actions(view, seat, own) {
    const { kind } = view.seats[seat];
    /** @param {string} label @param {string} action @param {() => unknown} run */
    const small = (label, action, run) => button(label, guarded(run), { "data-action": action });
    if (view.seat === null) {
      const label = seat === own ? _("Take my seat back") : _("Sit here");
      const isFree = kind === "open" && (own ?? seat) === seat;
      return [isFree && button(label, () => sit(seat), { class: "button primary", "data-action": "sit" })];
    }
    const levels = LEVELS.map((level) =>
      button(
        levelName(level),
        guarded(() => transport.seatHops(seat, level)),
        { "data-level": level },
      ),
    );
    const group = { role: "group", "aria-label": _("Give this seat to Hops") };
    const mayMove = kind !== "person" && view.rules.players > 2;
    return [
      mayMove && small(_("Move here"), "swap", () => transport.swap(seat)),
      mayFree(view, seat) && small(_("Remove"), "free", () => free(seat)),
      kind === "open" && mayArrange(view) && h("div.give", group, h("span.muted", "Hops:"), ...levels),
    ];
  }

  /** @param {View} view @param {number} seat @param {number | null} own */
  function row(view, seat, own) {
    const sitter = view.seats[seat];
    const open = sitter.kind === "open";
    const details = [relation(view, seat), !open && seat !== view.seat && presence(view, sitter)];
    const name = open ? _("Open seat") : seatName(view, seat);
    return h(
      "li",
      { "data-seat": seat, class: open && "open" },
      avatar(sitter),
      h("div.who", h("bdi", name), h("small.muted", dotted(details))),
      ...actions(view, seat, own),
    );
  }

  // Enter in the name field sits down only where that chooses no partner.
  el("sit-form").addEventListener("submit", (submit) => {
    submit.preventDefault();
    const view = state.latest;
    const open = view ? openSeats(view) : [];
    if (view?.rules.players !== 4 || open.every((seat) => seat % 2 === open[0] % 2)) return sit(open[0]);
    el("lobby-seats").focus();
    notify(_("Now choose your seat, and with it your partner."));
  });
  onPress(el("lobby-terms"), () => state.latest && editTerms(state.latest, _("Save"), transport.setTerms));

  return (view, former) => {
    const [visitor, begun] = [view.seat === null, view.phase !== "waiting"];
    const own = begun && former !== null && openSeats(view).includes(former) ? former : null;
    el("lobby-title").textContent = title(view, own !== null);
    refill(el("lobby-news"), news(view, former));
    el("lobby").classList.toggle("guest", view.seat !== view.host);
    const tally =
      view.tally.some(Boolean) && _("Matches won: {tally}", { tally: scoreLine(view, view.tally) });
    el("lobby-rules").textContent = dotted([termsSummary(view), !visitor && tally]);
    el("lobby-terms").hidden = !mayArrange(view);
    const practice =
      view.practice &&
      h("li", _("This is a practice table: anyone may ask for hints, and no result is counted."));
    refill(el("lobby-notes"), ...houseRuleNotes(view.rules), practice);
    const [asksName, asked] = [visitor && own === null, !el("sit-name-field").hidden];
    el("sit-name-field").hidden = !asksName;
    // The screen is still hidden, and can't take the focus yet.
    if (asksName && !asked && !nameField.value) queueMicrotask(() => nameField.focus());
    el("invitation").hidden = el("lobby-leave").hidden = visitor;
    el("lobby-starts").hidden = begun;
    el("lobby-watch").hidden = !begun;
    refill(el("lobby-seats"), ...view.seats.map((_sitter, seat) => row(view, seat, own)));
    if (!visitor) drawInvitation(view);
  };
}
