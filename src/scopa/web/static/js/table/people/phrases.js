/** What comes from the other people: the few fixed phrases, and news of their comings and goings. */

import { announce } from "../../board/narration.js";
import { guarded, topDialog } from "../../lib/dialogs.js";
import { button, fill, h, styled } from "../../lib/dom.js";
import { hasOtherPeople, seatName } from "../../lib/names.js";
import { settings } from "../../lib/settings.js";
import { sound } from "../../lib/sound.js";
import { _ } from "../../lib/words.js";
import { presence, seatId } from "../status/seats.js";

/** @import { Part, Table } from "../table.js" */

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

/** @param {Table} table @param {View} view @param {number} seat @param {string} text */
function showBubble(table, view, seat, text) {
  const isOwn = seat === view.seat;
  const box = table.el(isOwn ? "prompt" : seatId(view, seat)).getBoundingClientRect();
  const speaker = h("bdi.speaker", `${seatName(view, seat)}: `);
  const bubble = h("p.bubble", { "aria-hidden": "true" }, speaker, text);
  // A bubble lies on its speaker's seat, or on the player's own prompt: all around are cards and buttons.
  bubble.classList.toggle("mine", isOwn);
  styled(bubble, { "--room": `${box.width}px` });
  (topDialog() ?? table.el("game")).append(bubble);
  const { offsetWidth: width, offsetHeight: height } = bubble;
  const wish = isOwn ? box.x + (box.width - width) / 2 : box.right - width;
  const left = Math.min(Math.max(4, wish), innerWidth - width - 4);
  const top = box.y + (box.height - height) / 2;
  styled(bubble, { "--left": `${left}px`, "--top": `${top}px` });
  setTimeout(() => bubble.remove(), SHOWN_FOR);
  announce(table, `${seatName(view, seat)}: ${text}`);
}

/** @param {Table} table @returns {Part} */
export function mountPhrases(table) {
  const { el, transport } = table;
  /** By seat; null until the first view, whose phrases are old. @type {(string | undefined)[] | null} */
  let heard = null;
  /** @type {string[]} */
  let presences = [];

  const send = guarded(async (/** @type {string} */ key) => {
    el("phrases", HTMLDialogElement).close();
    await transport.say(key);
  });
  fill(el("phrase-list"), ...Object.entries(PHRASES).map(([key, text]) => button(text, () => send(key))));

  /** An open dialog covers all that is not inside it. */
  function keepOnTop() {
    const top = topDialog() ?? el("game");
    for (const bubble of table.root.querySelectorAll(".bubble"))
      if (bubble.parentNode !== top) top.append(bubble);
  }

  return {
    mark: keepOnTop,
    receive(view) {
      el("speak").hidden = view.seat === null || !hasOtherPeople(view);
      view.seats.forEach(({ phrase }, seat) => {
        const isNew = phrase && heard && phrase.id !== heard[seat] && Object.hasOwn(PHRASES, phrase.key);
        if (!isNew || !(settings.phrases || seat === view.seat)) return;
        showBubble(table, view, seat, PHRASES[phrase.key]);
        if (phrase.key === "your_turn" && view.awaited.seats.includes(view.seat ?? -1)) sound("turn");
      });
      heard = view.seats.map(({ phrase }, seat) => phrase?.id ?? heard?.[seat]);
      const before = presences;
      presences = view.seats.map((sitter, seat) =>
        sitter.kind === "open" || seat === view.seat
          ? ""
          : `${seatName(view, seat)}: ${presence(view, sitter)}`,
      );
      const changed = presences.filter((news, seat) => before.length && news !== before[seat]);
      for (const news of changed) announce(table, news);
    },
  };
}
