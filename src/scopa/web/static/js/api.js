/** Calls to the server's API. */
import { _, language } from "./i18n.js";

export class ApiError extends Error {
  /** @param {string} code @param {string} message already in the player's language */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

/** @param {unknown} error @param {...string} codes */
export const isError = (error, ...codes) => error instanceof ApiError && codes.includes(error.code);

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
  if (answer?.code) throw new ApiError(answer.code, answer.message);
  throw new ApiError("unreachable", _("The server can’t be reached. Check the connection and try again."));
}
