/** Each player's accuracy, over one deal or several. */

import { h } from "../lib/dom.js";
import { formatted } from "../lib/words.js";
import { playerName } from "./wording.js";

/** Every play that offered a choice counts the same. @param {Review[]} reviews @param {number} seat */
function accuracy(reviews, seat) {
  const scores = reviews.flatMap((review) =>
    review.plays
      .filter((play) => play.seat === seat && play.verdict !== "forced")
      .map(() => review.accuracy[seat] ?? 0),
  );
  const mean = scores.reduce((sum, score) => sum + score, 0) / scores.length;
  // Rounded down, so that only flawless play reads as 100%.
  return scores.length ? formatted(Math.floor(mean + 1e-9) / 100, { style: "percent" }) : "–";
}

/** The reader first. @param {Review[]} reviews */
export function accuracies(reviews) {
  const [review] = reviews;
  return review.accuracy.map((_each, index, all) => {
    const seat = ((review.reader ?? 0) + index) % all.length;
    return h("div", h("dt", h("bdi", playerName(review, seat))), h("dd", accuracy(reviews, seat)));
  });
}
