/** Plays out on the board the move tried and what follows it. */

import { flourish, showCapture, showPlay } from "../board/motion.js";
import { putAt } from "../board/spread.js";
import { h } from "../lib/dom.js";
import { sideOf, splitMove, takenBy } from "../lib/names.js";
import { sweepWords } from "../lib/rules.js";
import { _, pgettext } from "../lib/words.js";

/** @import { Trainer } from "./trainer.js" */

/** @param {Trainer} trainer */
export function mountLine({ el, state, board, redraw }) {
  /** The line's last capture stays on the table, to be looked at. @type {{card: HTMLElement, beside: string} | null} */
  let resting = null;
  let playing = Promise.resolve();

  /** @param {Position} position @param {Attempt} attempt */
  async function playOut(position, { line, proved, right }) {
    const { cry } = sweepWords(position.rules);
    for (const play of line) {
      const { card, taken } = splitMove(play.move);
      const theirs = sideOf(position, play.seat) !== sideOf(position, position.seat);
      const shown = { ...play, cry, player: el("hidden"), pile: el(theirs ? "hidden" : "hand") };
      const release = () => {
        state.hand = state.hand.filter((other) => other !== card);
        redraw();
      };
      const settle = () => {
        state.table = taken.length
          ? state.table.filter((other) => !taken.includes(other))
          : [...state.table, card];
        redraw();
      };
      if (play !== line[0]) await board.table.pace.wait(350);
      if (play !== line.at(-1) || !taken.length) await showPlay(board, shown, release, settle);
      else {
        el("felt").classList.toggle("punished", theirs && !right);
        resting = { card: (await showCapture(board, shown, release)).played, beside: taken[0] };
        if (theirs && !proved) resting.card.append(h("b.tag", _("What if")));
        if (play.scopa) flourish(board.table, cry);
      }
    }
    if (proved) tagLeftovers(position, line);
  }

  /** The deal is over, and the last side to capture gets what is left. @param {Position} position @param {Play[]} line */
  function tagLeftovers(position, line) {
    const last = line.findLast(({ move }) => takenBy(move).length);
    const ours =
      (last ? sideOf(position, last.seat) : position.last_capture) === sideOf(position, position.seat);
    const label = ours ? pgettext("leftover", "Yours") : pgettext("leftover", "Theirs");
    const taken = line.flatMap(({ move }) => takenBy(move));
    for (const [card, element] of board.table.cards) {
      if (!taken.includes(card)) element.append(h("b", { class: ours ? "tag ours" : "tag" }, label));
    }
  }

  new ResizeObserver(() => resting && putAt(resting.card, board.table.restingPlace(resting.beside))).observe(
    el("felt"),
  );

  return {
    /** @param {Position} position @param {Attempt} attempt */
    play(position, attempt) {
      state.busy = true;
      playing = playOut(position, attempt).finally(() => {
        state.busy = board.table.pace.hurried = false;
      });
    },

    /** Ends the line at once, and leaves the board bare. */
    async clear() {
      board.table.pace.hurried = true;
      await playing;
      board.table.pace.hurried = false;
      board.draw({ table: [], hands: [[]] });
      el("felt").replaceChildren();
      el("felt").classList.remove("punished");
      resting = null;
    },
  };
}
