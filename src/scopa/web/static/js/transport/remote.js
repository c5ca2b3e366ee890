/** The transport to a table behind the API: requests for what the player does, and a socket for the views. */

import { isDeviceTable } from "../lib/addresses.js";
import { hasOtherPeople } from "../lib/names.js";
import { seatHolder } from "./holder.js";
import { api, isLost, pause, repeated, serverTime } from "./http.js";
import { deviceFeed } from "./on_device.js";
import { followRematch, goToTable, seatNotes } from "./seats.js";
import { liveSocket } from "./socket.js";
import { isError } from "./transport.js";

/** @import { Link, Listener, Transport } from "./transport.js" */

/** @param {View} view */
const ownSeat = (view) => view.seats[view.seat ?? -1];

/** @param {Terms} one @param {Pick<View, "clock"> & {rules: Record<string, unknown>}} other */
const sameTerms = (one, other) =>
  one.clock === other.clock &&
  Object.keys({ ...one.rules, ...other.rules }).every((key) => one.rules[key] === other.rules[key]);

/** @param {string} id @returns {Transport} */
export function remoteTable(id) {
  const path = `/tables/${id}`;
  const socket = (isDeviceTable(id) ? deviceFeed : liveSocket)(
    `${path}/live`,
    () => holder.token(),
    overSocket,
    linkChanged,
  );
  const holder = seatHolder(id, socket.reconnect);
  /** The actions on their way, each looking for its effect. @type {Set<(view: View) => void>} */
  const underWay = new Set();
  /** @type {View} */
  let latest;
  /** @type {Listener} */
  let listener;

  /** @param {string} [route] @param {number} [timeout] */
  const get = (route = "", timeout) => api("GET", path + route, { token: holder.token(), timeout });
  /** @param {string} route @param {number} [timeout] @param {object} [body] */
  const post = (route, timeout, body) => api("POST", path + route, { token: holder.token(), timeout, body });

  /** @param {View} view */
  function receive(view) {
    if (latest && view.version < latest.version) return;
    latest = view;
    holder.note(view);
    followRematch(view);
    listener.view(view);
    for (const check of underWay) check(view);
  }

  /** At the same version the socket may already have brought fresher news of who is there. @param {View} view */
  const overHttp = (view) => view.version !== latest?.version && receive(view);

  /** @param {View} view */
  async function overSocket(view) {
    if (view.seat === null && !view.one_device) {
      await holder.recover().catch(() => {});
      if (holder.token()) return;
    }
    if (serverTime() === null && hasOtherPeople(view)) get().catch(() => {});
    const known = latest?.version ?? 0;
    if (view.version >= known) return receive(view);
    // A server put back from a backup really is at an older version, which only a fresh page can show.
    if ((await get().catch(() => null))?.version < known) location.reload();
  }

  /** @param {Link} link */
  function linkChanged(link) {
    if (link === "unknown") holder.forget();
    if (link === "unseated") holder.lose();
    listener.link(link);
    if (link === "unseated") socket.reconnect();
  }

  /**
   * Sends something whose answer is the new view. It has worked as soon as any view shows that it has,
   * and after a lost reply it is sent again only if a fresh view shows that it has not.
   * @param {string} route @param {object | undefined} body @param {(view: View) => unknown} hasWorked
   * @param {"POST" | "DELETE"} [method]
   */
  async function act(route, body, hasWorked, method = "POST") {
    let [tries, worked] = [0, false];
    let check = (/** @type {View} */ _view) => {};
    const seen = new Promise((resolve) => {
      check = (view) => {
        worked ||= Boolean(hasWorked(view));
        if (worked) resolve(view);
      };
    });
    const sent = repeated(async (timeout) => {
      if (tries++ && !worked) overHttp(await get("", timeout));
      if (!worked) overHttp(await api(method, path + route, { token: holder.token(), body, timeout }));
    });
    underWay.add(check);
    try {
      await Promise.race([seen, sent]);
    } catch (error) {
      // The repeat may have been refused because the first sending arrived late.
      if (tries > 1 && !isLost(error)) await get().then(overHttp, () => {});
      if (!worked) throw error;
    } finally {
      underWay.delete(check);
    }
  }

  async function readPrivateLink() {
    for (;;) {
      try {
        const seat = await holder.offeredSeat();
        return seat === undefined || listener.privateLink(seat);
      } catch {
        listener.link("lost");
        await pause(2000);
      }
    }
  }

  return {
    async connect(to) {
      listener = to;
      // A private link pasted into a tab that is already at this table changes only the fragment.
      addEventListener("hashchange", () => location.hash && location.reload());
      await readPrivateLink();
      socket.connect();
    },
    refresh: socket.probe,
    now: serverTime,
    notes: seatNotes(id),
    play(move, version) {
      const { deal } = latest;
      const isPlayed = (/** @type {View} */ view) => view.plays.some((play) => play.move === move);
      return act("/moves", { version, move }, (view) => view.deal > deal || isPlayed(view));
    },
    ready: () => act("/ready", undefined, (view) => view.phase !== "scored" || ownSeat(view)?.ready),
    resign: () => act("/resign", undefined, (view) => view.phase === "finished"),
    async rematch() {
      const { rematch } = latest;
      const token = holder.token();
      if (rematch) return goToTable({ id: rematch, token }, { watch: true });
      return goToTable(await repeated((timeout) => post("/rematch", timeout)));
    },
    takeBack(version) {
      const { deal, plays } = latest;
      return act("/take-back", { version }, (view) => view.deal === deal && view.plays.length < plays.length);
    },
    hint: (deck, about) => post(`/hints?deck=${deck}`, 60_000, about ? { about } : undefined),
    check: (move) => post("/checks", 5000, { move }),
    counter: (deck) => repeated((timeout) => get(`/counter?deck=${deck}`, timeout)),

    isPlaying: () => !!holder.token(),
    hand: () => repeated((timeout) => get("/hand", timeout)),

    formerSeat: holder.formerSeat,
    answerLink: holder.answerLink,
    sit: (name, seat) => holder.sit(latest, name, seat),
    swap: (seat) => act("/swap", { seat }, (view) => view.seat === seat),
    setTerms: (terms) => act("/terms", terms, (view) => sameTerms(terms, view)),
    seatHops: (seat, level) => act("/bots", { seat, level }, (view) => view.seats[seat].level),
    reopen(seat) {
      const { kind, name } = latest.seats[seat];
      const changed = (/** @type {Seat} */ now) => now.kind !== kind || now.name !== name;
      return act(`/seats/${seat}`, undefined, (view) => changed(view.seats[seat]), "DELETE");
    },
    comeBack: () => act("/back", undefined, (view) => ownSeat(view)?.level === null),
    say(key) {
      const before = ownSeat(latest)?.phrase?.id;
      return act("/phrases", { key }, (view) => (ownSeat(view)?.phrase?.id ?? before) !== before);
    },
    offer(terms, start = false) {
      const stands = (/** @type {View} */ view) =>
        view.offer && sameTerms(terms, view.offer) && ownSeat(view)?.accepts_rematch;
      return act("/offer", { ...terms, start }, (view) => view.rematch || (!start && stands(view)));
    },
    decline: () =>
      act("/offer", undefined, (view) => !view.offer || ownSeat(view)?.accepts_rematch === false, "DELETE"),
    async leave() {
      // An open socket would count as coming back.
      socket.disconnect();
      const view = await repeated((timeout) => post("/leave", timeout)).catch((error) => {
        // Leaving before play ends the token, so this is the answer to a repeat.
        if (isError(error, "bad_token")) return null;
        socket.reconnect();
        throw error;
      });
      if (!view || view.seat === null) holder.forget();
    },
    async invitation() {
      const invitation = await repeated((timeout) => get("/invitation", timeout));
      return {
        ...invitation,
        picture: `/api${path}/invitation.svg`,
        privateUrl: `${invitation.url}#move=${holder.token()}`,
      };
    },
  };
}
