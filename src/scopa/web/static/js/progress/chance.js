/** What a fair shuffle allows, by the normal approximation to a sum of hypergeometric draws. */

// In standard deviations: 19 players in 20 are within the first, and all but one in 15,000 within the second.
const USUAL = 1.96;
const CREDIBLE = 4;

/** A count stands for all that rounds to it, hence the halves. @param {number} mean @param {number} reach */
const counts = (mean, reach) => [Math.max(0, Math.ceil(mean - reach - 0.5)), Math.floor(mean + reach + 0.5)];

/** @param {number[]} dealt how many cards of a kind, and chance's mean and variance */
export function againstChance([got, mean, variance]) {
  const deviation = Math.sqrt(variance);
  const [low, high] = counts(mean, USUAL * deviation);
  const [least, most] = counts(mean, CREDIBLE * deviation);
  const luck = got < low ? "bad" : got > high ? "good" : "usual";
  return { got, mean, low, high, luck, isCredible: least <= got && got <= most };
}
