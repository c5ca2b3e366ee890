/** What the screens ask of the server, other than at a table. */

import { changeSettings, settings } from "../lib/settings.js";
import { _ } from "../lib/words.js";
import { api, isLost, repeated } from "./http.js";
import { claimFor, goToTable, holdSeat, keepClaim, newToken, tokenFor } from "./seats.js";
import { Refusal } from "./transport.js";

/** Stands for the id of a table that has been asked for. */
const NEW_TABLE = "new";
const LARGEST_RECORD = 1_000_000;
// Reviews give way to every move and hint, and the first may wait for the search to compile.
const timeout = 120_000;

/** @param {string} path @param {object} body */
const post = (path, body) => api("POST", path, { body });

/** @param {string} deck @param {number} [deal] */
const about = (deck, deal) => new URLSearchParams(deal ? { deck, deal: `${deal}` } : { deck });

export const ownName = () => settings.name || _("Player");

/**
 * The token is stored first and kept until the server answers, so asking again gives the same table.
 * @param {string} path @param {object} body @returns {Promise<Api["Ticket"]>}
 */
export async function open(path, body) {
  const earlier = claimFor(NEW_TABLE);
  const isRepeat = earlier && JSON.stringify(earlier.opening) === JSON.stringify([path, body]);
  const token = isRepeat ? earlier.token : newToken();
  keepClaim(NEW_TABLE, { token, opening: [path, body] });
  try {
    const ticket = await repeated((timeout) => api("POST", path, { body: { ...body, token }, timeout }));
    if (!tokenFor(ticket.id)) holdSeat(ticket.id, { token, invited: true });
    keepClaim(NEW_TABLE, null);
    return ticket;
  } catch (error) {
    if (!isLost(error)) keepClaim(NEW_TABLE, null);
    throw error;
  }
}

export const server = {
  /** Opens a table and goes there. @param {Rules} rules @param {Level | "open"} others who takes the other seats */
  async openTable(rules, others, { name = ownName(), practice = false, clock = 0 } = {}) {
    const seats = ["me", ...Array(rules.players - 1).fill(others)];
    const ticket = await open("/tables", { name, rules, seats, practice, clock: clock || undefined });
    if (others === "open") changeSettings({ name });
    await goToTable(ticket);
  },
  /** Opens a table for people who pass this device round. @param {Rules} rules @param {Api["NewOneDevice"]["seats"]} seats */
  async openOneDevice(rules, seats) {
    await goToTable(await open("/one-device", { rules, seats }));
  },
  /** @param {Omit<Api["NewPractice"], "name">} position @param {string} review the address that leads back */
  async practise(position, review) {
    const ticket = await open("/practice", { name: ownName(), ...position });
    holdSeat(ticket.id, { token: ticket.token, review });
    await goToTable(ticket);
  },
  /** Takes the seat at a table whose opening got no answer. @returns {Promise<unknown>} falsy if there is none */
  async finishOpening() {
    const opening = claimFor(NEW_TABLE)?.opening;
    return Array.isArray(opening) && open(...opening).catch(() => null);
  },
  /** One that is waiting, or in play. @param {string} code @returns {Promise<Api["FoundTable"]>} */
  findTable: (code) =>
    repeated((timeout) => api("GET", `/codes/${encodeURIComponent(code)}?watch=true`, { timeout })),
  /** From this browser's seat, if it has one. @param {string} id @returns {Promise<View>} */
  lookAt: (id, token = tokenFor(id)) => api("GET", `/tables/${encodeURIComponent(id)}`, { token }),
  /** @param {string} id @param {number | null} reader @param {string} deck @param {number} [deal] @returns {Promise<Review>} */
  reviewTable(id, reader, deck, deal) {
    const query = `${about(deck, deal)}${reader === null ? "" : `&reader=${reader}`}`;
    return api("GET", `/tables/${encodeURIComponent(id)}/review?${query}`, { timeout });
  },
  /** @param {object} record or its file @param {string} deck @param {number} [deal] @returns {Promise<Review>} */
  async reviewRecord(record, deck, deal) {
    if (record instanceof Blob && record.size > LARGEST_RECORD) {
      throw new Refusal("record_too_large", _("This file is over 1 MB, too large to be a record."));
    }
    return api("POST", `/reviews?${about(deck, deal)}`, { body: record, timeout });
  },
  /** @param {string} step @param {string} move @returns {Promise<Api["Judged"]>} */
  tryMove: (step, move) => post(`/lesson/moves?${about(settings.deck)}`, { step, move }),
  /** @param {string} idea @param {string} move @returns {Promise<Api["Judged"]>} */
  tryIdea: (idea, move) => post(`/ideas/${idea}/moves?${about(settings.deck)}`, { move }),
  /** @param {string} category @param {string} winner @returns {Promise<Api["Judged"]>} */
  tryPoint: (category, winner) => post(`/lesson/points?${about(settings.deck)}`, { category, winner }),
  /** @param {Api["NewReport"]} report */
  report: (report) => post("/reports", report),
};
