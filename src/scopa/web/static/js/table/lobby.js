/** Before play: the invitation, the rules in force, and the seats to take or give to Hops. */
import { isError } from "../api.js";
import { guarded } from "../dialogs.js";
import { button, byId, h, refill } from "../dom.js";
import { houseRuleNotes } from "../house_rules.js";
import { _ } from "../i18n.js";
import { levelName, rulesSummary, seatName, sideOf } from "../names.js";
import { changeSettings, settings } from "../settings.js";
import { probe, reconnect } from "./connection.js";
import { avatar, presence } from "./portraits.js";
import { act, get, post, tableId, useToken } from "./session.js";
import { offerCopy } from "./sharing.js";

/** @import { Level, View } from "../types.js" */

const form = byId("sit-form", HTMLFormElement);
const nameField = byId("sit-name", HTMLInputElement);
const linkField = offerCopy("invitation-link");
let invited = false;

nameField.value = settings.name;

async function invite() {
  const { url, code, reachable } = await get("/invitation");
  invited = true;
  linkField.value = url;
  byId("invitation-code").textContent = code;
  byId("invitation-home").textContent = _("Or say this code, to type at {address}", {
    address: new URL(url).host,
  });
  byId("invitation-qr", HTMLImageElement).src = `/api/tables/${tableId}/invitation.svg`;
  byId("unreachable").hidden = reachable;
  byId("invitation-share").hidden = !navigator.share;
}

const inviteOnce = guarded(() => invited || invite());
const seatHops = guarded((/** @type {number} */ seat, /** @type {Level} */ level) =>
  act("/bots", { seat, level }),
);

/** @param {View} view @param {number} seat */
function company(view, seat) {
  if (seat === view.seat) return _("You");
  if (view.rules.players !== 4) return "";
  if (view.seat !== null)
    return sideOf(view, seat) === sideOf(view, view.seat) ? _("Your partner") : _("Opponent");
  const partner = view.seats[(seat + 2) % 4];
  return partner.kind === "open"
    ? _("Partner still to come")
    : _("Partner of {name}", { name: partner.name ?? "Hops" });
}

/** @param {View} view @param {number} seat */
function openSeatActions(view, seat) {
  if (view.seat === null)
    return h("button", { class: "button primary", name: "seat", value: seat }, _("Sit here"));
  if (view.seat !== view.host && !view.seats[view.host ?? -1]?.replaceable) return null;
  const levels = /** @type {const} */ (["easy", "medium", "hard"]).map((level) =>
    button(levelName(level), () => seatHops(seat, level), { "data-level": level }),
  );
  return h(
    "div",
    { class: "give", role: "group", "aria-label": _("Give this seat to Hops") },
    h("span", { class: "muted" }, "Hops:"),
    ...levels,
  );
}

/** @param {View} view */
export function drawLobby(view) {
  const visitor = view.seat === null;
  const host = view.seats[view.host ?? -1]?.name;
  const welcome = host ? _("{name} invites you to Scopa", { name: host }) : _("Nobody is at this table yet");
  const seated = view.seat === view.host ? _("Invite your friends") : _("Waiting for friends");
  byId("lobby-title").textContent = visitor ? welcome : seated;
  byId("lobby").classList.toggle("guest", view.seat !== view.host);
  byId("lobby-rules").textContent = rulesSummary(view.rules);
  const practice =
    view.practice &&
    h("li", {}, _("This is a practice table: anyone may ask for hints, and no result is counted."));
  refill(byId("lobby-notes"), ...houseRuleNotes(view.rules), practice);
  const arriving = visitor && byId("sit-name-field").hidden;
  byId("sit-name-field").hidden = !visitor;
  if (arriving && !nameField.value) nameField.focus();
  byId("invitation").hidden = byId("lobby-leave").hidden = visitor;
  const seats = view.seats.map((sitter, seat) => {
    const open = sitter.kind === "open";
    const details = [company(view, seat), !open && seat !== view.seat && presence(view, sitter)].filter(
      Boolean,
    );
    const name = open ? _("Open seat") : seatName(view, seat);
    return h(
      "li",
      { "data-seat": seat, class: open && "open" },
      avatar(sitter),
      h("div", { class: "who" }, h("bdi", {}, name), h("small", { class: "muted" }, details.join(" · "))),
      open && openSeatActions(view, seat),
    );
  });
  refill(byId("lobby-seats"), ...seats);
  if (!visitor) inviteOnce();
}

form.addEventListener(
  "submit",
  guarded(async (/** @type {SubmitEvent} */ { submitter }) => {
    const name = nameField.value.trim();
    const seat = submitter instanceof HTMLButtonElement ? Number(submitter.value) : undefined;
    try {
      useToken((await post("/seats", { name, seat })).token);
    } catch (error) {
      if (isError(error, "table_full", "seat_taken")) probe();
      throw error;
    }
    changeSettings({ name });
    reconnect();
  }),
);

byId("invitation-share").addEventListener("click", () => {
  navigator.share({ title: "Scopa", url: linkField.value }).catch(() => {});
});
