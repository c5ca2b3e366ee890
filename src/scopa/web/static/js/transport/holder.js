/** This tab's hold on a seat at one table, through reloads, lost replies and private links. */

import { api, isLost, repeated } from "./http.js";
import { claimFor, dropSeat, holdSeat, keepClaim, newToken, seatNotes, tokenFor } from "./seats.js";
import { isError } from "./transport.js";

/** @import { Claim } from "./seats.js" */

/** @param {string} id @param {() => void} seated called when a request has given this tab a seat */
export function seatHolder(id, seated) {
  const path = `/tables/${id}`;
  const fragment = new URLSearchParams(location.hash.slice(1));
  const brought = fragment.get("seat");
  /** @type {string | null} */
  let token = tokenFor(id) ?? history.state?.token ?? brought;
  /** @type {Claim | null} */
  let claim = claimFor(id) ?? history.state?.claim ?? null;
  /** The token in a private link, until the player has answered. @type {string | null} */
  let offered = fragment.get("move") ?? (brought === token ? null : brought) ?? history.state?.offered;

  function save() {
    if (token) holdSeat(id, { token });
    keepClaim(id, claim);
    // The history entry keeps them through a reload where storage is blocked.
    history.replaceState({ ...history.state, token, claim, offered }, "", location.pathname);
  }

  /** @param {string} won */
  function adopt(won) {
    if (token) return;
    [token, claim, offered] = [won, null, null];
    holdSeat(id, { token, invited: true });
    save();
    seated();
  }

  /** The token is stored before it is sent. @param {string} route @param {string} own @param {object} body */
  async function ask(route, own, body, bearer = "") {
    claim = { ...claim, token: own, asked: true };
    save();
    const request = { token: bearer, body: { ...body, token: own } };
    try {
      await repeated(async (patience) => token ?? api("POST", path + route, { ...request, patience }));
      adopt(own);
    } catch (error) {
      if (token) return;
      if (claim && !isLost(error)) claim.asked = false;
      save();
      throw error;
    }
  }

  /** The seat that a token holds, or null. @param {string} held @returns {Promise<number | null>} */
  const seatOf = (held) =>
    api("GET", path, { token: held, patience: 5000 }).then(
      (view) => view.seat,
      (error) => (isError(error, "bad_token", "unknown_table") ? null : Promise.reject(error)),
    );

  /** Finds out whether a request that got no answer gave this tab a seat after all. */
  async function recover() {
    const asked = !token && claim?.asked && claim.token;
    if (asked && (await seatOf(asked)) !== null) adopt(asked);
  }

  const unanswered = () => (claim?.asked ? claim.token : newToken());

  if (fragment.has("watch")) history.replaceState({ ...history.state, watching: true }, "");
  save();
  return {
    token: () => token,
    formerSeat: () => claim?.seat ?? null,
    recover,
    /** @param {View} view */
    note({ seat, phase }) {
      const notes = seatNotes(id);
      const held = notes.read();
      const invited = phase === "finished" ? held?.invited : phase === "waiting" || undefined;
      if (seat !== null && (held?.seat !== seat || held.invited !== invited)) notes.write({ seat, invited });
    },
    /** The server has refused the token. Another tab of this browser may hold a newer one. */
    lose() {
      if (tokenFor(id) === token) dropSeat(id);
      [token, claim] = [tokenFor(id), claimFor(id) ?? null];
      save();
    },
    forget() {
      dropSeat(id);
      [token, claim] = [null, null];
      save();
    },
    /** @param {View} view @param {string} name @param {number} [seat] */
    async sit(view, name, seat) {
      const inAnotherTab = tokenFor(id);
      if (inAnotherTab) return adopt(inAnotherTab);
      // Only its old token gets a reopened seat back. Otherwise that one might revive a private link.
      const isReopened = view.phase !== "waiting" && view.seats[claim?.seat ?? seat ?? -1]?.kind === "open";
      await ask("/seats", claim && isReopened ? claim.token : unanswered(), { name, seat });
    },
    /** The seat that a private link would move: null if it is spent, and undefined without a link. */
    async offeredSeat() {
      if (offered) await recover();
      return offered ? seatOf(offered) : undefined;
    },
    /** @param {boolean} accepted */
    async answerLink(accepted) {
      if (accepted && offered) await ask("/token", unanswered(), {}, offered);
      offered = null;
      save();
    },
  };
}
