/** The player's rating, pooled from those of their latest deals. Only the coach knows the scale. */

/** @import { Figures } from "./figures.js" */
/** @typedef {{rated: boolean, figures?: Figures}} Studied */

/** The rating is over the latest matches that hold this many deals, so that it follows a player who improves. */
export const RATED_DEALS = 40;
// The true rating is within this many standard errors 19 times in 20.
const RANGE = 2;

/** The weighted mean, with its standard error. @param {Api["DealRating"][]} ratings */
export function pooled(ratings) {
  let [weight, sum, variance] = [0, 0, 0];
  for (const each of ratings) {
    weight += each.weight;
    sum += each.weight * each.rating;
    variance += (each.weight * each.error) ** 2;
  }
  return weight ? { rating: sum / weight, error: Math.sqrt(variance) / weight, weight } : null;
}

/** Whole numbers, with one standard error. @param {Studied[]} games newest first */
export function ratingOf(games) {
  const ratings = [];
  let deals = 0;
  for (const { rated, figures } of games) {
    if (!rated || !figures?.rating) continue;
    ratings.push(figures.rating);
    deals += figures.deals;
    if (deals >= RATED_DEALS) break;
  }
  const found = pooled(ratings);
  return found && { rating: Math.max(0, Math.round(found.rating)), error: Math.round(found.error), deals };
}

/** @typedef {{rating: number, error: number}} Rated */

/** In tens, because it is no sharper than that. @param {Rated} rated */
export const marginOf = ({ error }) => 10 * Math.ceil((RANGE * error) / 10);

/** Where the true rating lies, 19 times in 20. @param {Rated} rated */
export const rangeOf = (rated) => [
  Math.max(0, rated.rating - marginOf(rated)),
  rated.rating + marginOf(rated),
];
