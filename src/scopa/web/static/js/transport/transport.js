/** What a table needs from whatever runs its game. A method that fails throws a `Refusal`. */

/** @import { SeatNotes } from "../lib/results.js" */

/**
 * @typedef {"connecting" | "live" | "lost" | "crowded" | "unseated" | "unknown"} Link
 * @typedef {{view(view: View): void, link(link: Link): void, notice(text: string): void}} Listener
 *
 * @typedef {object} Transport
 * @property {(listener: Listener) => unknown} connect every view from now on goes to `listener`, in order
 * @property {() => void} refresh asks for the view again
 * @property {() => boolean} isSeated
 * @property {SeatNotes} notes
 * @property {(move: string, version: number) => Promise<void>} play
 * @property {() => Promise<void>} ready for the next deal
 * @property {() => Promise<void>} resign
 * @property {() => Promise<unknown>} rematch goes to the new table
 * @property {(deck: string) => Promise<Api["HintView"]>} hint
 * @property {(deck: string) => Promise<Api["CounterView"]>} counter
 * @property {(name: string, seat?: number) => Promise<void>} sit
 * @property {(seat: number, level: Level) => Promise<void>} seatHops
 * @property {() => Promise<void>} leave
 * @property {(phrase: string) => Promise<unknown>} say
 * @property {() => Promise<Api["Invitation"] & {picture: string, privateUrl: string}>} invitation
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
