/** The transport to a table on the server: HTTP for what the player does, and a socket for the views. */

import { _ } from "../lib/words.js";
import { api } from "./http.js";
import { dropSeat, followRematch, goToTable, holdSeat, seatNotes, tokenFor } from "./seats.js";
import { liveSocket } from "./socket.js";

/** @import { Link, Listener, Transport } from "./transport.js" */

/** @param {string} id @returns {Transport} */
export function remoteTable(id) {
  const path = `/tables/${id}`;
  const fragment = new URLSearchParams(location.hash.slice(1));
  const socket = liveSocket(`${path}/live`, () => token, overSocket, linkChanged);
  /** @type {string | null} */
  let token = null;
  /** @type {View | undefined} */
  let latest;
  /** @type {Listener} */
  let listener;

  const get = (route = "") => api("GET", path + route, { token });
  /** @param {string} route @param {object} [body] @param {number} [patience] */
  const post = (route, body, patience) => api("POST", path + route, { token, body, patience });

  /** @param {string | null} held */
  function useToken(held) {
    if (held) holdSeat(id, { token: held, invited: undefined });
    else if (token && tokenFor(id) === token) dropSeat(id);
    token = held;
    // The history entry keeps the token through a reload where storage is blocked.
    history.replaceState({ ...history.state, token }, "", location.pathname);
  }

  /** @param {View} view */
  function receive(view) {
    if (latest && view.version < latest.version) return;
    latest = view;
    followRematch(view);
    listener.view(view);
  }

  /** @param {View} view */
  async function overSocket(view) {
    const known = latest?.version ?? 0;
    if (view.version >= known) return receive(view);
    // A server put back from a backup really is at an older version, which only a fresh page can show.
    if ((await get().catch(() => null))?.version < known) location.reload();
  }

  /** @param {Link} link */
  function linkChanged(link) {
    if (link === "unknown") useToken(null);
    // Another tab of this browser may hold the seat's new token.
    if (link === "unseated") useToken(tokenFor(id) === token ? null : tokenFor(id));
    listener.link(link);
    if (link === "unseated") socket.reconnect();
  }

  /** Posts something whose answer is the new view. @param {string} route @param {object} [body] */
  async function act(route, body) {
    const view = await post(route, body);
    // At the same version the socket may already have brought fresher news of who is there.
    if (view.version !== latest?.version) receive(view);
  }

  /** @param {string} offered the token in a private link */
  const moveSeatHere = (offered) =>
    api("POST", `${path}/token`, { token: offered }).then(
      (ticket) => useToken(ticket.token),
      ({ code, message }) =>
        token ||
        listener.notice(code === "bad_token" ? _("That private link has already been used.") : message),
    );

  return {
    async connect(to) {
      listener = to;
      useToken(fragment.get("seat") ?? tokenFor(id) ?? history.state?.token ?? null);
      // A private link pasted into a tab that is already at this table changes only the fragment.
      addEventListener("hashchange", () => location.hash && location.reload());
      const offered = fragment.get("move");
      if (offered) await moveSeatHere(offered);
      socket.connect();
    },
    refresh: socket.probe,
    isSeated: () => token !== null,
    notes: seatNotes(id),
    play: (move, version) => act("/moves", { version, move }),
    ready: () => act("/ready"),
    resign: () => act("/resign"),
    rematch: async () => goToTable(await post("/rematch")),
    hint: (deck) => post(`/hints?deck=${deck}`, undefined, 60_000),
    counter: (deck) => get(`/counter?deck=${deck}`),
    seatHops: (seat, level) => act("/bots", { seat, level }),
    say: (key) => post("/phrases", { key }),
    async sit(name, seat) {
      useToken((await post("/seats", { name, seat })).token);
      socket.reconnect();
    },
    async leave() {
      // An open socket would count as coming back.
      socket.disconnect();
      await post("/leave").catch((error) => {
        socket.reconnect();
        throw error;
      });
      if (latest?.phase === "waiting") useToken(null);
    },
    async invitation() {
      const invitation = await get("/invitation");
      return {
        ...invitation,
        picture: `/api${path}/invitation.svg`,
        privateUrl: `${invitation.url}#move=${token}`,
      };
    },
  };
}
