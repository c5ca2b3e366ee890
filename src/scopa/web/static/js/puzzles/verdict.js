/** What is said: the task before an answer, and the verdict after it. */

import { moveChips } from "../board/cards.js";
import { pickingPrompt } from "../board/picking/choice.js";
import { address } from "../lib/addresses.js";
import { h, hops } from "../lib/dom.js";
import { LEVELS, levelName, moveName } from "../lib/names.js";
import { restDays } from "../lib/own_puzzles.js";
import { puzzleProgress } from "../lib/puzzles.js";
import { _, dotted, language, ngettext } from "../lib/words.js";
import { playSentence } from "./facts.js";

/** @import { Mistake } from "../history/games.js" */
/** @import { Puzzle } from "./run.js" */
/** @import { Answer, State } from "./trainer.js" */

/** @param {Puzzle} puzzle */
export const caption = ({ entry }) =>
  "number" in entry
    ? dotted([
        _("Puzzle {number}", { number: entry.number }),
        _("Difficulty {level}", { level: entry.difficulty }),
      ])
    : _("From a game of yours");

/** @param {State} state @param {Puzzle} puzzle */
export function task(state, puzzle) {
  const told = puzzle.chosen || state.nudged || state.best;
  // Only a position from the player's own game needs a search.
  const searching = state.sending && !("number" in puzzle.entry);
  const ask = searching ? _("Hops is thinking…") : pickingPrompt(state);
  return [
    h("p.muted", dotted([caption(puzzle), state.repeated && _("Tried before")])),
    h("p.ask", { id: "prompt" }, ask ?? _("Find the best move.")),
    told && puzzle.title
      ? h("p.idea", _("The idea: {title}", { title: puzzle.title }))
      : puzzle.note && h("p.muted", puzzle.note),
  ];
}

/** @param {Puzzle} puzzle @param {Mistake} mistake */
function origin({ game }, { id, game: gameId, at, deal, move }) {
  const date = new Date(at).toLocaleDateString(language, { day: "numeric", month: "short" });
  const level = LEVELS.find((each) => each === game?.against);
  const name = level
    ? _("Your game of {date} against {level}", { date, level: levelName(level) })
    : _("Your game of {date}", { date });
  const revisited = puzzleProgress.read().own[id];
  const days = revisited && !revisited.solved && restDays(revisited);
  return h(
    "p.origin",
    game ? h("a", { href: address("/review", { game: gameId, deal }) }, name) : name,
    `: ${_("you played")} `,
    moveChips(move),
    days ? ` ${ngettext("It comes back in {n} day.", "It comes back in {n} days.", days)}` : "",
  );
}

/** @param {Answer} answer */
function heading({ attempt, given }) {
  if (!attempt.right) return _("There is a better move");
  return [given ? _("The answer") : _("Right"), attempt.title].filter(Boolean).join(": ");
}

/** The lesson names the best move, so a wrong try goes without it. @param {Puzzle} puzzle @param {Answer} answer */
export function verdict(puzzle, answer) {
  const { right, lesson, reasons, line } = answer.attempt;
  const { entry, position } = puzzle;
  const plays = line.map((play) =>
    h(
      "li",
      { class: play.seat !== position.seat && "theirs" },
      moveChips(play.move, playSentence(puzzle, play)),
    ),
  );
  return [
    h("header", hops(right ? "pleased" : "thinking"), h("h2", heading(answer))),
    right && lesson && h("p.lesson", lesson),
    line.length > 1 && h("ol.line", ...plays),
    h("p", { class: right && lesson ? "more" : null }, reasons.join(" ")),
    !("number" in entry) && origin(puzzle, entry),
  ];
}

/** For a screen reader. @param {Puzzle} puzzle @param {Answer} answer */
export function spokenVerdict(puzzle, answer) {
  const { right, lesson, reasons, line } = answer.attempt;
  const move = answer.given ? `${moveName(line[0].move)}.` : playSentence(puzzle, line[0]);
  return [`${heading(answer)}.`, move, right && lesson, ...reasons].filter(Boolean).join(" ");
}
