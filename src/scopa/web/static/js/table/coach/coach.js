/** The coach at the table: when it speaks, about which move, and when it holds a move back. */

import { announce } from "../../board/narration.js";
import { candidates } from "../../board/picking/choice.js";
import { focusHand } from "../../board/picking/keys.js";
import { messageOf, onPress } from "../../lib/dialogs.js";
import { refill } from "../../lib/dom.js";
import { settings } from "../../lib/settings.js";
import { _ } from "../../lib/words.js";
import { offeredMoves } from "../state.js";
import { mountCounter } from "./counter.js";
import { addDock } from "./dock.js";
import { mountFigures } from "./figures.js";
import { drawHint, spoken } from "./hint.js";
import { markAdvice, WHAT_IF_CARDS } from "./marks.js";
import { mountMode } from "./mode.js";
import { mountTakeBack } from "./take_back.js";

/** @import { Advice, Shown } from "../state.js" */
/** @import { Table } from "../table.js" */

const SLOW_MS = 2000;
const LONGEST_CHECK_MS = 3000;

/** Asks for each hint once, and keeps those of the latest position. @param {Table} table */
function hintSource({ state, transport }) {
  /** @type {Map<string | undefined, Promise<Hint>>} */
  const kept = new Map();
  let keptFor = "";
  return (/** @type {string | undefined} */ about) => {
    const position = `${state.latest?.version} ${settings.deck}`;
    if (position !== keptFor) kept.clear();
    keptFor = position;
    const answer = kept.get(about) ?? transport.hint(settings.deck, about);
    kept.set(about, answer);
    answer.then(
      () => state.latest?.coached || transport.refresh(),
      () => kept.delete(about),
    );
    return answer;
  };
}

/** @param {Table} table @param {(move: string) => unknown} play */
export function mountCoach(table, play) {
  const { el, state, transport, redraw } = table;
  addDock(table);
  table.board.table.spare = WHAT_IF_CARDS;
  const [hintAbout, drawFigures] = [hintSource(table), mountFigures(table)];
  const [mode, counter, takeBack] = [mountMode(table), mountCounter(table), mountTakeBack(table)];
  let startedTurn = "";
  let [insisting, unchecked] = [false, false];

  const current = () => (state.advice?.version === state.latest?.version ? state.advice : null);
  /** The move that the learner had in mind: the card lifted, or the move just taken back. */
  const inMind = () => candidates(state)[0] ?? takeBack.undone();

  /** @param {Advice["page"]} page @param {string} [about] */
  async function speak(page, about) {
    /** @type {Advice} */
    const advice = { version: state.latest?.version ?? 0, page, hint: null, note: _("Hops is thinking…") };
    state.advice = advice;
    redraw();
    const slow = setTimeout(() => {
      advice.note = _("This is taking a while. The first hint can take half a minute, and you can play on.");
      redraw();
    }, SLOW_MS);
    try {
      const hint = await hintAbout(about);
      if (hint.version === advice.version) advice.hint = hint;
    } catch (error) {
      advice.note = messageOf(error);
    }
    clearTimeout(slow);
    if (advice === current()) announce(table, spoken(advice));
    redraw();
  }

  /** @param {Advice["page"] | null} page null to fall silent */
  function turnTo(page) {
    state.advice = page && state.advice && { ...state.advice, page };
    if (state.advice) announce(table, spoken(state.advice));
    redraw();
    if (!page) focusHand(table);
  }

  /** A coach that fails, or takes too long, has nothing against the move. @param {string} move */
  async function blunder(move) {
    const asking = transport.check(move).then(async (check) => check.blunder && hintAbout(move));
    /** @type {Promise<never>} */
    const timeout = new Promise((_resolve, reject) => setTimeout(reject, LONGEST_CHECK_MS));
    const hint = await Promise.race([asking, timeout]).catch(() => null);
    unchecked = hint === null;
    return hint;
  }

  /** Whether the coach keeps this move from being played, to talk about it. @param {string} move */
  async function holds(move) {
    if (insisting) return false;
    if (current()?.page === "why_not") {
      speak("why_not", move);
      return true;
    }
    const hint = mode.now() === "guard" && offeredMoves(state).length > 1 && (await blunder(move));
    if (!hint) return false;
    state.advice = { version: hint.version, page: "stopped", hint, note: "" };
    announce(table, spoken(state.advice));
    return true;
  }

  /** @param {View} view */
  function startTurn(view) {
    const turn = `${view.version} ${mode.now()}`;
    if (turn === startedTurn) return;
    startedTurn = turn;
    if (mode.now() === "first" && !current()) queueMicrotask(() => speak("advice", inMind()));
    // Unheard, a first hint makes the match coached and wakes the search.
    else if (mode.now() === "guard" && !view.coached) hintAbout(undefined);
  }

  function restingNote() {
    if (mode.now() !== "guard") return _("The strip shows the cards still unseen.");
    return unchecked
      ? _("Hops could not check your last move in time.")
      : _("Play, and Hops will stop a blunder.");
  }

  const mark = () => markAdvice(table, offeredMoves(state).length ? current() : null);
  new ResizeObserver(mark).observe(el("felt"));
  onPress(el("why-not"), () => turnTo(current()?.page === "why_not" ? "advice" : "why_not"));
  for (const id of ["hint-close", "try-again"]) onPress(el(id), () => turnTo(null));
  onPress(el("play-anyway"), async () => {
    const move = current()?.hint?.about;
    insisting = true;
    turnTo(null);
    if (move) await play(move);
    insisting = false;
  });

  return {
    advise: () => void speak("advice", current()?.hint?.about ?? inMind()),
    holds,
    /** What to do now, while a tap on a card asks about it. */
    prompt: () => (current()?.page === "why_not" ? _("Tap any card to ask about it.") : null),
    /** @param {Shown} shown */
    draw(shown) {
      if (offeredMoves(state).length) startTurn(shown.view);
      for (const part of [mode, counter, takeBack]) part.draw(shown);
      drawHint(table, shown.view, current());
      refill(el("coach-note"), restingNote());
      drawFigures(current()?.hint);
    },
    mark,
  };
}
