/** Work for the server that can wait: a step at a time, by one tab at a time, and ever more slowly. */

import { answer, write } from "../lib/database.js";
import { isLost, pause } from "../transport/http.js";
import { isError } from "../transport/transport.js";

// A tab that closes in the middle of a step holds up the others for this long.
const TURN = 4000;
const ASK_AGAIN = 500;
const LONGEST_REST = 10_000;
const FIRST_RETRY = 1500;
const LONGEST_RETRY = 300_000;
const AFTER_REFUSAL = 60_000;

/** Whether the same request may well succeed later. @param {unknown} error */
export const isPassing = (error) => isLost(error) || isCrowded(error) || isError(error, "server_error");

/** @param {unknown} error */
const isCrowded = (error) => isError(error, "rate_limited", "busy", "too_many_sockets");

/** Keeps other tabs from the chore for so long. @param {string} name @param {number} span */
const hold = (name, span) => write(({ turns }) => turns.put(Date.now() + span, name)).catch(() => null);

/** Web Locks would do this, but plain HTTP has none. @param {string} name */
const takeTurn = (name) =>
  write(async ({ turns }) => {
    const wait = ((await answer(turns.get(name))) ?? 0) - Date.now();
    // A longer wait comes from a clock that has been put back.
    if (wait > 0 && wait <= AFTER_REFUSAL) return false;
    turns.put(Date.now() + TURN, name);
    return true;
  });

/** @param {string} name @param {() => Promise<boolean>} step */
async function inTurn(name, step) {
  while (!(await takeTurn(name))) await pause(ASK_AGAIN);
  const renewal = setInterval(() => hold(name, TURN), TURN / 4);
  let span = 0;
  try {
    return await step();
  } catch (error) {
    if (isCrowded(error)) span = AFTER_REFUSAL;
    throw error;
  } finally {
    clearInterval(renewal);
    await hold(name, span);
  }
}

/**
 * Gives a function that sets the chore going, unless it is, and resolves when nothing is left to do.
 * It waits out the server's troubles, but not the storage's: those it throws.
 * @param {string} name
 * @param {number} effort the milliseconds that each step adds to the rest between steps
 * @param {() => Promise<boolean>} step false if there was nothing to do
 */
export function chore(name, effort, step) {
  /** @type {Promise<void> | undefined} */
  let running;
  let [rest, retry, calls] = [0, FIRST_RETRY, 0];

  async function run() {
    for (;;) {
      const callsBefore = calls;
      try {
        if (!(await inTurn(name, step)) && calls === callsBefore) return;
        [rest, retry] = [Math.min(rest + effort, LONGEST_REST), FIRST_RETRY];
        await pause(rest);
      } catch (error) {
        if (!isPassing(error)) throw error;
        await pause(retry);
        retry = Math.min(retry * 2, LONGEST_RETRY);
      }
    }
  }

  return () => {
    calls += 1;
    running ??= run().finally(() => {
      running = undefined;
    });
    return running;
  };
}
