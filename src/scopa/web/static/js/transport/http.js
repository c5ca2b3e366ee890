/** Calls to the API, which the server answers unless the device can. */

import { _, language } from "../lib/words.js";
import { isForDevice, loadDevice } from "./on_device.js";
import { isError, Refusal } from "./transport.js";

/** How far the server's clock is ahead of this device's, in milliseconds. @type {number | null} */
let skew = null;

/** In seconds since 1970, or null until the server has answered once. */
export const serverTime = () => (skew === null ? null : (Date.now() + skew) / 1000);

/** The header drops the fraction of a second, so a small difference is no news. @param {Response} response */
function noteTime(response) {
  const ahead = Date.parse(response.headers.get("Date") ?? "") + 1000 - Date.now();
  if (skew === null || Math.abs(ahead - skew) > 2000) skew = ahead || 0;
}

/**
 * @param {"GET" | "POST" | "DELETE"} method
 * @param {string} path after /api
 * @param {{body?: object, token?: string | null, timeout?: number}} [options] a Blob is sent as it is
 * @returns {Promise<any>}
 */
export async function api(method, path, { body, token, timeout = 15_000 } = {}) {
  if (isForDevice(path, body)) return (await loadDevice()).request(method, path, body, token);
  const headers = new Headers({ "Accept-Language": language });
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (body) headers.set("Content-Type", "application/json");
  const response = await fetch(`/api${path}`, {
    method,
    headers,
    body: body instanceof Blob ? body : JSON.stringify(body),
    signal: AbortSignal.timeout(timeout),
  }).catch(() => null);
  if (response) noteTime(response);
  const answer = await response?.json().catch(() => null);
  if (answer && response?.ok) return answer;
  if (answer?.code) throw new Refusal(answer.code, answer.message);
  throw new Refusal("unreachable", _("The server can’t be reached. Check the connection and try again."));
}

/** Whether the request may have been carried out all the same. @param {unknown} error */
export const isLost = (error) => isError(error, "unreachable", "storage_unavailable");

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/**
 * Tries three times, each with a longer timeout, while the request or its reply is lost.
 * @template Answer @param {(timeout: number) => Promise<Answer>} send must be safe to repeat
 */
export async function repeated(send) {
  for (const timeout of [5000, 10_000]) {
    try {
      return await send(timeout);
    } catch (error) {
      if (!isLost(error)) throw error;
    }
    await pause(timeout / 10);
  }
  return send(15_000);
}
