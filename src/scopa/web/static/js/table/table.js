/** The table: views from a transport change one state, from which each part draws its share. */

import { Board } from "../board/board.js";
import { Pace } from "../board/pace.js";
import { Row } from "../board/row.js";
import { Spread } from "../board/spread.js";
import { notify } from "../lib/dialogs.js";
import { finder } from "../lib/dom.js";
import { countMatch } from "../lib/results.js";
import { watchSettings } from "../lib/settings.js";
import { mountCounter } from "./coach/counter.js";
import { mountHint } from "./coach/hint.js";
import { focusHand, mountKeys } from "./input/keys.js";
import { mountPicker } from "./input/picker.js";
import { mountMenu } from "./menu.js";
import { mountPhrases } from "./people/phrases.js";
import { mountScreens } from "./screens.js";
import { mountSeal } from "./sheet/seal.js";
import { mountSheet } from "./sheet/sheet.js";
import { newState } from "./state.js";
import { mountNotices } from "./status/notices.js";
import { mountPrompt } from "./status/prompt.js";
import { mountScoreboard } from "./status/scoreboard.js";
import { mountSeats } from "./status/seats.js";

/** @import { Finder } from "../lib/dom.js" */
/** @import { Shown, State } from "./state.js" */
/** @import { Transport } from "../transport/transport.js" */

/**
 * @typedef {object} Table what each part is given
 * @property {HTMLElement} root
 * @property {Finder} el
 * @property {Transport} transport
 * @property {State} state
 * @property {Board<Spread>} board
 * @property {Pace} pace
 * @property {() => void} redraw
 *
 * @typedef {object} Part
 * @property {(view: View) => void} [receive] as each view arrives, before it is shown
 * @property {(shown: Shown) => void} [draw] before the cards, which get the room that is left
 * @property {(shown: Shown) => void} [mark] after the cards
 */

/** @param {HTMLElement} root holds the markup of table.html @param {Transport} transport */
export function mountTable(root, transport) {
  const [el, state, pace] = [finder(root), newState(), new Pace()];
  const hand = new Row(el("hand"), { pace, refocus: () => focusHand(table) });
  const board = new Board(new Spread(el("felt"), pace), [hand], (card, inHand) => picker.tap(card, inHand));
  /** @type {Table} */
  const table = { root, el, transport, state, board, pace, redraw };

  const picker = mountPicker(table);
  const sheet = mountSheet(table);
  const screens = mountScreens(table);
  /** @type {Part[]} */
  const parts = [
    mountScoreboard(table),
    mountSeats(table),
    picker,
    mountPrompt(table),
    mountHint(table),
    mountCounter(table),
    sheet,
    mountNotices(table, sheet.open),
    mountSeal(table),
    mountPhrases(table),
    mountMenu(table),
  ];
  mountKeys(table, picker);

  function redraw() {
    const { shown } = state;
    if (!shown) return;
    for (const part of parts) part.draw?.(shown);
    board.draw({ table: shown.frame.table, hands: [shown.frame.hand] });
    for (const part of parts) part.mark?.(shown);
  }

  watchSettings(redraw);
  transport.connect({
    view(view) {
      state.latest = view;
      countMatch(view, transport.notes);
      for (const part of parts) part.receive?.(view);
      screens.show(view);
    },
    link(link) {
      state.link = link;
      screens.showLink(link);
      redraw();
    },
    notice: notify,
  });
  return state;
}
