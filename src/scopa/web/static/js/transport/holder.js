/** How this tab gets, keeps and loses a seat at one table, though any reply may be lost. */

import { api, isLost, repeated } from "./http.js";
import { claimFor, dropSeat, holdSeat, newToken, seatNotes, tokenFor } from "./seats.js";
import { tabTokens } from "./tab_tokens.js";
import { isError } from "./transport.js";

/** @param {string} id @param {() => void} seated called when a request has given this tab a seat */
export function seatHolder(id, seated) {
  const path = `/tables/${id}`;
  const [tab, keep] = tabTokens(id);

  /** The token of a request for a seat that got no answer, if there was one. */
  const unanswered = () => (tab.claim?.asked ? tab.claim.token : null);

  /** @param {string} token has turned out to hold a seat */
  function adopt(token) {
    if (tab.token) return;
    holdSeat(id, { token, invited: true });
    keep({ token, claim: null, offered: null });
    seated();
  }

  /** The seat that a token holds, or null. @param {string} token @returns {Promise<number | null>} */
  const seatOf = (token) =>
    api("GET", path, { token, timeout: 5000 }).then(
      (view) => view.seat,
      (error) => (isError(error, "bad_token", "unknown_table") ? null : Promise.reject(error)),
    );

  /** Finds out whether a request that got no answer gave this tab a seat after all. */
  async function recover() {
    const token = !tab.token && unanswered();
    if (token && (await seatOf(token)) !== null) adopt(token);
  }

  /**
   * Asks that a token be given a seat. It is stored first, as a claim, in case the answer never comes.
   * @param {string} route @param {string} token @param {object} body
   */
  async function ask(route, token, body, bearer = "") {
    keep({ claim: { ...tab.claim, token, asked: true } });
    const request = { token: bearer, body: { ...body, token } };
    try {
      // Meanwhile `recover` may find the seat, and then neither another try nor a failure matters.
      await repeated(async (timeout) => tab.token ?? api("POST", path + route, { ...request, timeout }));
      adopt(token);
    } catch (error) {
      if (tab.token) return;
      keep(tab.claim && !isLost(error) ? { claim: { ...tab.claim, asked: false } } : {});
      throw error;
    }
  }

  /** @param {View} view @param {string} name @param {number} [seat] */
  async function sit(view, name, seat) {
    const inAnotherTab = tokenFor(id);
    if (inAnotherTab) return adopt(inAnotherTab);
    // Only its old token gets a reopened seat back. Otherwise that one might revive a private link.
    const isReopened = view.phase !== "waiting" && view.seats[tab.claim?.seat ?? seat ?? -1]?.kind === "open";
    const earlier = isReopened ? tab.claim?.token : unanswered();
    await ask("/seats", earlier ?? newToken(), { name, seat });
  }

  /** The seat that a private link would move: null if it is spent, and undefined without a link. */
  async function offeredSeat() {
    if (tab.offered) await recover();
    return tab.offered ? seatOf(tab.offered) : undefined;
  }

  /** @param {boolean} accepted */
  async function answerLink(accepted) {
    if (accepted && tab.offered) await ask("/token", unanswered() ?? newToken(), {}, tab.offered);
    keep({ offered: null });
  }

  /** Stores what other pages need to know of the seat. @param {View} view */
  function note({ seat, phase }) {
    const notes = seatNotes(id);
    const held = notes.read();
    const invited = phase === "finished" ? held?.invited : phase === "waiting" || undefined;
    if (seat !== null && (held?.seat !== seat || held.invited !== invited)) notes.write({ seat, invited });
  }

  /** The server has refused the token. Another tab of this browser may hold a newer one. */
  function lose() {
    if (tokenFor(id) === tab.token) dropSeat(id);
    keep({ token: tokenFor(id), claim: claimFor(id) ?? null });
  }

  /** The seat or its table is gone for good. */
  function forget() {
    dropSeat(id);
    keep({ token: null, claim: null });
  }

  return {
    token: () => tab.token,
    formerSeat: () => tab.claim?.seat ?? null,
    recover,
    sit,
    offeredSeat,
    answerLink,
    note,
    lose,
    forget,
  };
}
