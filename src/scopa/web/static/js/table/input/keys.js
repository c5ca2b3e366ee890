/** The table's own keys. */

import { announce, handSentence, tableSentence } from "../../board/narration.js";
import { mountPickingKeys } from "../../board/picking/keys.js";
import { _ } from "../../lib/words.js";
import { faceUpSentence, playSentence, scoreSentence } from "../playback/narration.js";
import { shownScores } from "../status/scoreboard.js";

/** @import { Shown } from "../state.js" */
/** @import { Table } from "../table.js" */

/** @param {Table} table @param {ReturnType<typeof import("./picker.js").mountPicker>} picker */
export function mountKeys(table, picker) {
  const { el, state } = table;
  /** @param {(shown: Shown) => string | undefined} sentence */
  const reading = (sentence) => () => state.shown && announce(table, sentence(state.shown));
  mountPickingKeys(table, picker, {
    t: reading(({ view, frame }) => {
      const hands = frame.faceUp.flatMap((cards, seat) =>
        cards.length ? faceUpSentence(view, seat, cards) : [],
      );
      return [tableSentence(frame.table), ...hands].join(" ");
    }),
    h: reading(({ view, frame }) =>
      view.one_device && !frame.hand.length
        ? _("The cards are behind the curtain.")
        : handSentence(frame.hand),
    ),
    s: reading(({ view, frame }) => scoreSentence(view, shownScores(view, frame))),
    l: reading(({ view, frame }) => frame.plays.slice(-1).map((last) => playSentence(view, last))[0]),
    "?": () => el("teach").hidden || el("teach").click(),
  });
}
