/**
 * The tokens that one tab has for one table, and where they are kept.
 *
 * The browser's storage is read first, since every tab shares it. The tab's history entry has a copy, which
 * outlasts a reload where storage is blocked. A link may bring one in its fragment, which is then wiped.
 */

import { tableAddress } from "../lib/addresses.js";
import { claimFor, holdSeat, keepClaim, tokenFor } from "./seats.js";

/**
 * @typedef {object} TabTokens
 * @property {string | null} token holds this tab's seat
 * @property {import("./seats.js").Claim | null} claim may hold one, or once did
 * @property {string | null} offered came in a private link, which the player has not answered yet
 */

/** @param {string} id @param {URLSearchParams} fragment @returns {TabTokens} */
function find(id, fragment) {
  const [copy, brought] = [history.state ?? {}, fragment.get("seat")];
  const token = tokenFor(id) ?? copy.token ?? brought;
  return {
    token,
    claim: claimFor(id) ?? copy.claim ?? null,
    offered: fragment.get("move") ?? (brought === token ? null : brought) ?? copy.offered,
  };
}

/** @param {string} id @returns {[Readonly<TabTokens>, (changes: Partial<TabTokens>) => void]} */
export function tabTokens(id) {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const tokens = find(id, fragment);

  /** @param {Partial<TabTokens>} changes */
  function keep(changes) {
    Object.assign(tokens, changes);
    if (tokens.token) holdSeat(id, { token: tokens.token });
    keepClaim(id, tokens.claim);
    history.replaceState({ ...history.state, ...tokens }, "", tableAddress(id));
  }

  if (fragment.has("watch")) history.replaceState({ ...history.state, watching: true }, "");
  keep({});
  return [tokens, keep];
}
