/** The table: views from a transport change one state, from which each part draws its share. */

import { Board } from "../board/board.js";
import { Pace } from "../board/pace.js";
import { focusHand } from "../board/picking/keys.js";
import { Row } from "../board/row.js";
import { Spread } from "../board/spread.js";
import { finder } from "../lib/dom.js";
import { countMatch } from "../lib/results.js";
import { watchSettings } from "../lib/settings.js";
import { mountTeachMe } from "./coach/load.js";
import { mountKeys } from "./input/keys.js";
import { mountPicker } from "./input/picker.js";
import { watchForKnownDeal } from "./known.js";
import { mountLookBack } from "./lookback/load.js";
import { mountMenu } from "./menu.js";
import { watchForOneDevice } from "./one_device/load.js";
import { isSolo, loadPeople } from "./people/load.js";
import { mountScreens } from "./screens.js";
import { mountEnding } from "./sheet/load.js";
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
 * @property {ReturnType<Awaited<ReturnType<typeof loadPeople>>> | null} people loaded when first needed
 * @property {ReturnType<typeof import("./coach/coach.js").mountCoach> | null} coach likewise
 * @property {ReturnType<typeof import("./sheet/sheet.js").mountSheet> | null} sheet likewise
 * @property {() => void} redraw
 * @property {() => void} showLatest on the screen that it calls for
 *
 * @typedef {object} Part
 * @property {(view: View) => void} [receive] as each view arrives, before it is shown
 * @property {(shown: Shown) => void} [draw] before the cards, which get the room that is left
 * @property {(shown: Shown) => void} [mark] after the cards
 */

const RELOAD_AFTER = 2000;

/** @param {HTMLElement} root holds the markup of table.html @param {Transport} transport */
export function mountTable(root, transport) {
  const [el, state, pace] = [finder(root), newState(), new Pace()];
  const hand = new Row(el("hand"), { pace, refocus: () => focusHand(table) });
  const board = new Board(new Spread(el("felt"), pace), [hand], (card, inHand) => picker.tap(card, inHand));
  /** @type {Table} */
  const table = {
    root,
    el,
    transport,
    state,
    board,
    pace,
    people: null,
    coach: null,
    sheet: null,
    redraw,
    showLatest,
  };

  const picker = mountPicker(table);
  const screens = mountScreens(table);
  /** @type {Part[]} */
  const parts = [
    mountScoreboard(table),
    mountSeats(table),
    picker,
    mountPrompt(table),
    mountTeachMe(table, picker.play),
    { receive: watchForKnownDeal(table) },
    mountEnding(table),
    mountNotices(table),
    mountLookBack(table),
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

  function showLatest() {
    if (state.latest) screens.show(state.latest);
    // The playback stands still behind a score sheet, which has news of the other people.
    if (state.reading) redraw();
  }

  let loading = /** @type {"no" | "yes" | "failed"} */ ("no");
  async function meetPeople() {
    // Browsers remember a script that failed to load. A view has just come, so the server is in reach.
    if (loading === "failed") location.reload();
    if (loading !== "no") return;
    loading = "yes";
    const first = state.latest;
    const mountPeople = await loadPeople().catch(() => null);
    if (!mountPeople) {
      screens.showLink("lost");
      return setTimeout(() => {
        loading = "failed";
        transport.refresh();
      }, RELOAD_AFTER);
    }
    table.people = mountPeople(table);
    /** @type {Part[]} */
    const added = table.people.parts;
    // What the others said or did while this was loading is news too.
    if (first) for (const part of added) part.receive?.(first);
    parts.push(...added);
    if (state.latest) for (const part of parts) part.receive?.(state.latest);
    showLatest();
    redraw();
  }

  let isKeeping = false;
  /** If this fails to load, another page finds the match by its seat. @param {View} view */
  async function keepMatch(view) {
    const noted = transport.notes.read();
    if (isKeeping || !noted?.done || noted.erased || view.seat === null) return;
    isKeeping = true;
    const kept = await import("./sheet/kept.js").catch(() => null);
    if (kept) parts.push(kept.mountKept(table, view));
  }

  /** @param {View} view */
  function receive(view) {
    state.latest = view;
    countMatch(view, transport.notes);
    if (view.phase === "finished") keepMatch(view);
    for (const part of parts) part.receive?.(view);
    showLatest();
    const isAllHere = isSolo(view) || (view.one_device && view.seat !== null);
    if (!isAllHere || state.privateLink) meetPeople();
  }

  // The sheet and the curtain wait for any other dialog, in which the player may be typing.
  addEventListener("close", () => setTimeout(redraw), { capture: true });
  watchSettings(() => (state.shown ? redraw() : showLatest()));
  transport.connect({
    view: watchForOneDevice(table, parts, receive),
    link(link) {
      state.link = link;
      screens.showLink(link);
      redraw();
    },
    privateLink(seat) {
      state.privateLink = { seat };
    },
  });
  return state;
}
