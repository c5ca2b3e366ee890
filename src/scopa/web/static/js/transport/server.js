/** What the screens ask of the server, other than at a table. */

import { changeSettings, settings } from "../lib/settings.js";
import { _ } from "../lib/words.js";
import { api } from "./http.js";
import { goToTable, tokenFor } from "./seats.js";
import { Refusal } from "./transport.js";

const LARGEST_RECORD = 1_000_000;
// Reviews give way to every move and hint, and the first may wait for the search to compile.
const patience = 120_000;

/** @param {string} path @param {object} body */
const post = (path, body) => api("POST", path, { body });

/** @param {string} deck @param {number} [deal] */
const about = (deck, deal) => new URLSearchParams(deal ? { deck, deal: `${deal}` } : { deck });

const ownName = () => settings.name || _("Player");

export const server = {
  /** Opens a table and goes there. @param {Rules} rules @param {Level | "open"} others who takes the other seats */
  async openTable(rules, others, { name = ownName(), practice = false } = {}) {
    const seats = ["me", ...Array(rules.players - 1).fill(others)];
    const ticket = await post("/tables", { name, rules, seats, practice });
    if (others === "open") changeSettings({ name });
    await goToTable(ticket);
  },
  /** @param {Omit<Api["NewPractice"], "name">} position */
  practise: async (position) => goToTable(await post("/practice", { name: ownName(), ...position })),
  /** @param {string} code @returns {Promise<Api["FoundTable"]>} */
  findTable: (code) => api("GET", `/codes/${encodeURIComponent(code)}`),
  /** From this browser's seat, if it has one. @param {string} id @returns {Promise<View>} */
  lookAt: (id) => api("GET", `/tables/${encodeURIComponent(id)}`, { token: tokenFor(id) }),
  /** @param {Rules} rules */
  checkRules: (rules) => post("/rules", rules),
  /** @param {string} id @param {string} deck @param {number} [deal] @returns {Promise<Review>} */
  reviewTable: (id, deck, deal) =>
    api("GET", `/tables/${encodeURIComponent(id)}/review?${about(deck, deal)}`, { patience }),
  /** @param {object} record or its file @param {string} deck @param {number} [deal] @returns {Promise<Review>} */
  async reviewRecord(record, deck, deal) {
    if (record instanceof Blob && record.size > LARGEST_RECORD) {
      throw new Refusal("record_too_large", _("This file is over 1 MB, too large to be a record."));
    }
    return api("POST", `/reviews?${about(deck, deal)}`, { body: record, patience });
  },
  /** @param {string} step @param {string} move @returns {Promise<Api["Judged"]>} */
  tryMove: (step, move) => post(`/lesson/moves?${about(settings.deck)}`, { step, move }),
  /** @param {string} category @param {string} winner @returns {Promise<Api["Judged"]>} */
  tryPoint: (category, winner) => post(`/lesson/points?${about(settings.deck)}`, { category, winner }),
  /** @param {string[][]} piles @returns {Promise<Api["Primiere"]>} */
  countPrimiera: (piles) => post("/primiera", { piles }),
  /** @param {Api["NewReport"]} report */
  report: (report) => post("/reports", report),
};
