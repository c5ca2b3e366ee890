/** Playing by keyboard. */
import { topDialog } from "../dialogs.js";
import { byId } from "../dom.js";
import { settings } from "../settings.js";
import { handCards } from "./hand.js";
import { shownScores } from "./hud.js";
import { announce, handSentence, playSentence, scoreSentence, tableSentence } from "./narration.js";
import { lift, listedChoices, play, tapHand } from "./picker.js";
import { stage } from "./stage.js";

/** @type {Record<string, (shown: import("./stage.js").Stage) => unknown>} */
const LETTERS = {
  t: ({ frame }) => announce(tableSentence(frame.table)),
  h: ({ frame }) => announce(handSentence(frame.hand)),
  s: ({ view, frame }) => announce(scoreSentence(view, shownScores(view, frame))),
  l: ({ view, frame }) => frame.plays.slice(-1).map((last) => announce(playSentence(view, last))),
  "?": () => byId("teach").click(),
};

/** @param {number} index among the captures on show, or else the cards in hand */
function pressNumber(index) {
  const choices = listedChoices();
  if (choices.length) return choices[index] && play(choices[index]);
  const [card, element] = [...handCards][index] ?? [];
  element?.focus();
  return card && tapHand(card);
}

/** @param {number} step */
function moveFocus(step) {
  const group = document.activeElement?.closest("#hand, #felt, #choices") ?? byId("hand");
  const buttons = [...group.querySelectorAll("button")].filter(({ tabIndex }) => tabIndex === 0);
  const index = buttons.findIndex((button) => button.matches(":focus"));
  buttons.at((index + step) % buttons.length)?.focus();
}

addEventListener("keydown", (event) => {
  // Focus moves on after each press, so a held Enter would play card after card.
  if (event.repeat && event.key === "Enter" && event.target instanceof HTMLButtonElement)
    event.preventDefault();
  if (!stage || topDialog() || event.ctrlKey || event.metaKey || event.altKey) return;
  const key = event.key.toLowerCase();
  if (key === "escape") lift(null);
  else if (key === "arrowleft" || key === "arrowright") moveFocus(key === "arrowleft" ? -1 : 1);
  else if (!settings.keys || event.repeat) return;
  else if (/^\d$/.test(key)) pressNumber((Number(key) + 9) % 10);
  else if (Object.hasOwn(LETTERS, key)) LETTERS[key](stage);
  else return;
  event.preventDefault();
});
