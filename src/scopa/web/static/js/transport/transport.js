/** What a table needs from whatever runs its game. A method that fails throws a `Refusal`. */

/** @import { SeatNotes } from "../lib/results.js" */

/**
 * @typedef {"connecting" | "live" | "lost" | "crowded" | "stalled" | "unseated" | "unknown"} Link
 *
 * @typedef {object} Listener
 * @property {(view: View) => void} view
 * @property {(link: Link) => void} link
 * @property {(seat: number | null) => void} privateLink the page was opened by one for that seat, or a spent one
 *
 * @typedef {object} Transport
 * @property {(listener: Listener) => unknown} connect every view from now on goes to `listener`, in order
 * @property {() => void} refresh asks for the view again
 * @property {SeatNotes} notes
 * @property {(move: string, version: number) => Promise<void>} play
 * @property {() => Promise<void>} ready for the next deal
 * @property {() => Promise<void>} resign
 * @property {() => Promise<unknown>} rematch goes to the new table, which it opens if need be
 * @property {(version: number) => Promise<void>} takeBack
 * @property {(deck: string, about?: string) => Promise<Hint>} hint
 * @property {(move: string) => Promise<Api["CheckView"]>} check for a blunder
 * @property {(deck: string) => Promise<Api["CounterView"]>} counter
 * @property {() => Promise<Api["Invitation"] & {picture: string, privateUrl: string}>} invitation
 *
 * Only a table on one device calls these two. Its views have no seat and no hand.
 * @property {() => boolean} isPlaying rather than watching
 * @property {() => Promise<View>} hand the view of the person to play
 *
 * Only a table with other people calls the rest.
 * @property {() => number | null} now in seconds, by the clock of `awaited.since`, once that is known
 * @property {() => number | null} formerSeat the one that this browser has lost
 * @property {(accepted: boolean) => Promise<void>} answerLink moves a private link's seat here, or forgets the link
 * @property {(name: string, seat?: number) => Promise<void>} sit
 * @property {(seat: number) => Promise<void>} swap
 * @property {(seat: number) => Promise<void>} reopen
 * @property {(terms: Terms) => Promise<void>} setTerms
 * @property {() => Promise<void>} comeBack takes the seat back from Hops
 * @property {(terms: Terms, start?: boolean) => Promise<void>} offer offers or accepts a rematch
 * @property {() => Promise<void>} decline
 * @property {(seat: number, level: Level) => Promise<void>} seatHops
 * @property {() => Promise<void>} leave
 * @property {(phrase: string) => Promise<unknown>} say
 */

export class Refusal extends Error {
  /** @param {string} code @param {string} message already in the player's language */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

/** @param {unknown} error @param {...string} codes */
export const isError = (error, ...codes) => error instanceof Refusal && codes.includes(error.code);
