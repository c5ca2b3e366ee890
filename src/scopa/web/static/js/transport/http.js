/** One call to the server's API. */

import { _, language } from "../lib/words.js";
import { Refusal } from "./transport.js";

/**
 * @param {"GET" | "POST"} method
 * @param {string} path after /api
 * @param {{body?: object, token?: string | null, patience?: number}} [options] a Blob is sent as it is
 * @returns {Promise<any>}
 */
export async function api(method, path, { body, token, patience = 15_000 } = {}) {
  const headers = new Headers({ "Accept-Language": language });
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (body) headers.set("Content-Type", "application/json");
  const response = await fetch(`/api${path}`, {
    method,
    headers,
    body: body instanceof Blob ? body : JSON.stringify(body),
    signal: AbortSignal.timeout(patience),
  }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (answer && response?.ok) return answer;
  if (answer?.code) throw new Refusal(answer.code, answer.message);
  throw new Refusal("unreachable", _("The server can’t be reached. Check the connection and try again."));
}
