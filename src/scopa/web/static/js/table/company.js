/** What comes from the other people: the few fixed phrases, and news of their comings and goings. */
import { closeDialog, guarded } from "../dialogs.js";
import { button, byId, fill, h } from "../dom.js";
import { _ } from "../i18n.js";
import { hasCompany, seatName } from "../names.js";
import { settings } from "../settings.js";
import { announce } from "./narration.js";
import { presence, seatElement } from "./portraits.js";
import { onView, post } from "./session.js";

const SHOWN_FOR = 3500;

/** @type {Record<string, string>} */
const PHRASES = {
  bella: "Bella!",
  well_played: _("Well played"),
  oops: _("Oops!"),
  thanks: _("Thanks"),
  your_turn: _("Your turn"),
  ciao: "Ciao!",
};

/** By seat; null until the first view, whose phrases are old. @type {(string | number | undefined)[] | null} */
let heard = null;

/** @param {import("../types.js").View} view @param {number} seat @param {string} text */
function say(view, seat, text) {
  const own = seat === view.seat;
  const box = (own ? byId("pile-0") : seatElement(view, seat)).getBoundingClientRect();
  const bubble = h("p", { class: "bubble", "aria-hidden": "true" }, text);
  byId("game").append(bubble);
  const { offsetWidth: width, offsetHeight: height } = bubble;
  bubble.style.left = `${Math.min(Math.max(8, box.x + (box.width - width) / 2), innerWidth - width - 8)}px`;
  bubble.style.top = `${box.y > innerHeight / 2 ? box.y - height - 4 : box.bottom + 4}px`;
  setTimeout(() => bubble.remove(), SHOWN_FOR);
  announce(`${seatName(view, seat)}: ${text}`);
}

onView((view) => {
  byId("speak").hidden = view.seat === null || !hasCompany(view);
  view.seats.forEach(({ phrase }, seat) => {
    const isNew = phrase && heard && phrase.id !== heard[seat] && Object.hasOwn(PHRASES, phrase.key);
    if (isNew && (settings.phrases || seat === view.seat)) say(view, seat, PHRASES[phrase.key]);
  });
  heard = view.seats.map(({ phrase }, seat) => phrase?.id ?? heard?.[seat]);
});

/** @type {string[]} */
let presences = [];

onView((view) => {
  const before = presences;
  presences = view.seats.map((sitter, seat) =>
    sitter.kind === "open" || seat === view.seat ? "" : `${seatName(view, seat)}: ${presence(view, sitter)}`,
  );
  if (before.length) presences.filter((news, seat) => news && news !== before[seat]).forEach(announce);
});

const send = guarded(async (/** @type {string} */ key) => {
  closeDialog("phrases");
  await post("/phrases", { key });
});
fill(byId("phrase-list"), ...Object.entries(PHRASES).map(([key, text]) => button(text, () => send(key))));
