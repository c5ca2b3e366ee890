/** The puzzle on show: trying a move, trying again, asking for help, and going on to the next. */

import { Board } from "../board/board.js";
import { byValue } from "../board/cards.js";
import { announce, handSentence, tableSentence } from "../board/narration.js";
import { Pace } from "../board/pace.js";
import { newPicks } from "../board/picking/choice.js";
import { mountPickingKeys } from "../board/picking/keys.js";
import { mountPicking } from "../board/picking/picker.js";
import { Row } from "../board/row.js";
import { Spread } from "../board/spread.js";
import { watchGames } from "../history/games.js";
import { studyGames } from "../history/study.js";
import { address } from "../lib/addresses.js";
import { guarded, messageOf, notify, onPress, openDialog } from "../lib/dialogs.js";
import { finder, refill } from "../lib/dom.js";
import { theCards } from "../lib/names.js";
import { puzzleProgress, puzzleSummary } from "../lib/puzzles.js";
import { settings, watchSettings } from "../lib/settings.js";
import { sound } from "../lib/sound.js";
import { remembers } from "../lib/storage.js";
import { _ } from "../lib/words.js";
import { drawFacts, playSentence, pointsSentence } from "./facts.js";
import { mountLine } from "./line.js";
import { Run } from "./run.js";
import { drawLevel, drawThemes, nothingDue } from "./themes.js";
import { noteNudge, noteTry } from "./tries.js";
import { caption, spokenVerdict, task, verdict } from "./verdict.js";

/** @import { Surface } from "../board/picking/picker.js" */
/** @import { Puzzle } from "./run.js" */

/**
 * @typedef {{attempt: Attempt, given: boolean}} Answer `given` if the player asked to be shown it
 * @typedef {ReturnType<typeof newState>} State
 * @typedef {Surface & {state: State}} Trainer
 */

const newState = () => ({
  ...newPicks(),
  puzzle: /** @type {Puzzle | null} */ (null),
  table: /** @type {string[]} */ ([]),
  hand: /** @type {string[]} */ ([]),
  offered: /** @type {string[]} */ ([]),
  busy: false,
  answer: /** @type {Answer | null} */ (null),
  /** Known from the first try on. */
  best: /** @type {string | null} */ (null),
  nudged: false,
  /** It was tried on an earlier visit, so it can't move the level. */
  repeated: false,
});

/** @param {HTMLElement} root holds the markup of puzzles.html */
export function mountTrainer(root) {
  const [el, state, pace] = [finder(root), newState(), new Pace()];
  const run = new Run(new URLSearchParams(location.search));
  const board = new Board(new Spread(el("felt"), pace), [new Row(el("hand"), { pace })], tap);
  const trainer = { el, state, board, redraw };
  const picker = mountPicking(trainer, (move) =>
    answer(move, false).catch((error) => notify(messageOf(error))),
  );
  const line = mountLine(trainer);
  /** Fetched while the verdict is being read. @type {Promise<Puzzle | null | undefined> | undefined} */
  let upcoming;

  function redraw() {
    const { puzzle, answer, table, hand } = state;
    if (!puzzle) return;
    drawFacts(el, puzzle);
    refill(el("task"), ...task(state, puzzle));
    drawControls(el, state);
    refill(el("verdict"), ...(answer ? verdict(puzzle, answer) : []));
    picker.draw(hand);
    // Cells for the card laid down and the reply to it are there from the start, so no card shifts.
    board.table.spare = Math.max(0, puzzle.position.table.length + 2 - table.length);
    board.draw({ table, hands: [hand] });
    picker.mark();
  }

  /** @param {string | null} card @param {boolean} inHand */
  function tap(card, inHand) {
    if (!state.answer) picker.tap(card, inHand);
    else if (state.busy) pace.hurried = true;
    else if (card && inHand && !state.answer.attempt.right) retry();
  }

  /** Sets out the puzzle's position. @param {Puzzle} puzzle @param {Partial<State>} [changes] */
  async function lay(puzzle, changes) {
    const { table, hand, legal } = puzzle.position;
    await line.clear();
    Object.assign(state, changes, { puzzle, table, hand: hand.toSorted(byValue), offered: legal });
    Object.assign(state, { answer: null, lifted: null, asked: null, previewed: null, picked: [] });
    redraw();
    // Not a card, which a second press of Enter would play.
    el("hand").focus({ preventScroll: true });
  }

  /** @param {string} move @param {boolean} given */
  async function answer(move, given) {
    const { puzzle } = state;
    if (!puzzle) return;
    const attempt = await puzzle.attempt(move);
    if (puzzle.entry !== state.puzzle?.entry) return;
    noteAnswer(puzzle, attempt.best, attempt.right && !given);
    if (given) await lay(puzzle);
    Object.assign(state, { answer: { attempt, given }, offered: [], lifted: null });
    line.play(puzzle.position, attempt);
    redraw();
    el("verdict").scrollTop = 0;
    announce(trainer, spokenVerdict(puzzle, { attempt, given }));
    if (attempt.right && !given) sound("turn");
    el(attempt.right ? "next" : "retry").focus({ preventScroll: true });
  }

  /** @param {Puzzle} puzzle @param {string} best @param {boolean} right */
  function noteAnswer({ entry }, best, right) {
    if (state.best) return;
    state.best = best;
    const [before, remembered] = [puzzleSummary().level, remembers()];
    noteTry(entry, right);
    drawLevel(el);
    const { level } = puzzleSummary();
    if (level > before) notify(_("Puzzle level {level}", { level }));
    if (remembered && !remembers())
      notify(_("This browser can’t save your puzzles, so they last for this visit only."));
    run.pass(entry);
    upcoming = run.next().catch(() => undefined);
  }

  async function showAnswer() {
    const { puzzle } = state;
    if (!puzzle || state.sending) return;
    state.sending = true;
    redraw();
    try {
      // The answer to any move names the best one.
      await answer(state.best ?? (await puzzle.attempt(puzzle.position.legal[0])).best, true);
    } finally {
      state.sending = false;
      redraw();
    }
  }

  function nudge() {
    if (!state.puzzle?.title || state.answer) return;
    if (!state.best) noteNudge(state.puzzle.entry);
    state.nudged = true;
    redraw();
    announce(trainer, state.puzzle.title);
    el("hand").focus({ preventScroll: true });
  }

  const retry = guarded(async () => {
    if (state.puzzle && !state.sending) await lay(state.puzzle);
    announce(trainer, `${tableSentence(state.table)} ${handSentence(state.hand)}`);
  });

  /** @param {"game" | "none-due" | "unreachable"} name */
  function showScreen(name) {
    for (const main of root.querySelectorAll("main")) main.hidden = main.id !== name;
    root.dataset.screen = name;
  }

  const next = guarded(async () => {
    const fetched = await upcoming;
    upcoming = undefined;
    const puzzle = fetched ?? (await run.next().catch(cannotFetch));
    if (puzzle) return open(puzzle);
    if (puzzle !== null) return;
    refill(el("none-due-text"), await nothingDue());
    showScreen("none-due");
    el("none-due").focus();
  });

  /** The puzzle on show stays, if there is one. @param {unknown} error */
  function cannotFetch(error) {
    if (state.puzzle) throw error;
    refill(el("unreachable-text"), messageOf(error));
    showScreen("unreachable");
    return undefined;
  }

  /** @param {Puzzle} puzzle */
  async function open(puzzle) {
    const [{ tried, nudged }, { id }] = [puzzleProgress.read(), puzzle.entry];
    if (state.puzzle) forgetNumber();
    showScreen("game");
    await lay(puzzle, { best: null, nudged: nudged.includes(id), repeated: id in tried });
    announce(
      trainer,
      `${caption(puzzle)}. ${puzzle.note} ${tableSentence(state.table)} ${handSentence(state.hand)}`,
    );
  }

  let { deck } = settings;
  watchSettings(async () => {
    const { puzzle } = state;
    redraw();
    if (deck === settings.deck) return;
    [deck, upcoming] = [settings.deck, undefined];
    run.forgetCatalogue();
    const reworded = puzzle && (await run.fetch(puzzle.entry, puzzle.note).catch(() => null));
    if (reworded && puzzle === state.puzzle) state.puzzle = reworded;
    redraw();
  });

  /** @param {(puzzle: Puzzle) => string | undefined} sentence */
  const reading = (sentence) => () => state.puzzle && announce(trainer, sentence(state.puzzle));
  /** @param {string} id */
  const pressing = (id) => () => !el(id).hidden && el(id).click();
  mountPickingKeys(
    trainer,
    { ...picker, tap },
    {
      t: reading(() => tableSentence(state.table)),
      h: reading(() => handSentence(state.hand)),
      s: reading(pointsSentence),
      u: reading(({ position }) => `${_("Still unseen")}: ${theCards(position.unseen)}.`),
      l: reading((puzzle) =>
        puzzle.position.last_play ? playSentence(puzzle, puzzle.position.last_play) : undefined,
      ),
      "?": pressing("nudge"),
      r: pressing("retry"),
      n: pressing("next"),
    },
  );
  onPress(el("nudge"), nudge);
  onPress(el("give-up"), showAnswer);
  el("retry").addEventListener("click", retry);
  el("next").addEventListener("click", () => state.sending || next());
  el("fetch-again").addEventListener("click", next);
  onPress(el("open-themes"), () => drawThemes(el, run).then(() => openDialog(el("themes"))));

  drawLevel(el);
  next();
  if (run.own) {
    watchGames(() => root.dataset.screen === "none-due" && next());
    studyGames();
  }
}

/** Each button has its own place, whichever others are there. @param {Surface["el"]} el @param {State} state */
function drawControls(el, { puzzle, answer, best, nudged }) {
  const { right = false, idea = null } = answer?.attempt ?? {};
  el("game").dataset.turn = answer ? "theirs" : "yours";
  el("verdict").dataset.right = `${right}`;
  el("verdict").hidden = el("retry").hidden = !answer;
  el("task").hidden = el("nudge").hidden = !!answer;
  el("nudge", HTMLButtonElement).disabled = nudged || !!best || !puzzle?.title || puzzle.chosen;
  el("give-up").hidden = right;
  el("guide").hidden = !right || !idea;
  el("guide", HTMLAnchorElement).href = address(`/guides/ideas/${idea}`);
  el("next", HTMLButtonElement).disabled = !best;
  el("next").classList.toggle("primary", right);
  el("retry").classList.toggle("primary", !right);
}

/** Once its puzzle is left behind, a reload goes on with the run. */
function forgetNumber() {
  const url = new URL(location.href);
  url.searchParams.delete("n");
  history.replaceState(history.state, "", url);
}
