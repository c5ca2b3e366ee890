/** The run of puzzles that the page's address asks for, each fetched ready to solve. */

import { gameOf, latestMistakes } from "../history/games.js";
import { distinctName } from "../lib/names.js";
import { puzzleProgress } from "../lib/puzzles.js";
import { _ } from "../lib/words.js";
import { numberedPuzzle, puzzleIndex, showPosition, tryPosition, tryPuzzle } from "../transport/puzzles.js";
import { isError } from "../transport/transport.js";
import { nextEntry } from "./choosing.js";

/** @import { Game } from "../history/games.js" */
/** @import { Entry, Numbered } from "./choosing.js" */

/**
 * @typedef {object} Puzzle
 * @property {Entry} entry
 * @property {Position} position
 * @property {string[]} names by seat
 * @property {Game} [game] in which the mistake was made
 * @property {string | null} title of its idea
 * @property {boolean} chosen the player asked for that idea
 * @property {string} note why it is not what was asked for
 * @property {(move: string) => Promise<Attempt>} attempt
 *
 * @typedef {{numbered: Numbered[], titles: Map<string | null, string>}} Catalogue
 */

/** @returns {Promise<Catalogue>} */
async function fetchCatalogue() {
  const { puzzles, titles } = await puzzleIndex();
  return {
    numbered: puzzles.map((puzzle, index) => ({ ...puzzle, number: index + 1 })),
    titles: new Map(Object.entries(titles)),
  };
}

/** @param {Entry} entry @returns {Promise<Pick<Puzzle, "position" | "game" | "attempt">>} */
async function fetchParts(entry) {
  if ("number" in entry) {
    const { position } = await numberedPuzzle(entry.number);
    return { position: await showPosition(position), attempt: (move) => tryPuzzle(entry.number, move) };
  }
  const [position, game] = await Promise.all([showPosition(entry.position), gameOf(entry.game)]);
  return { position, game, attempt: (move) => tryPosition(entry.position, move) };
}

export class Run {
  /** @type {Catalogue | undefined} */
  #catalogue;
  /** What this visit is done with, by id. @type {Set<string>} */
  #passed = new Set();

  /** @param {URLSearchParams} query */
  constructor(query) {
    this.number = query.get("n");
    this.idea = query.get("idea");
    this.own = query.has("own");
  }

  async catalogue() {
    this.#catalogue ??= await fetchCatalogue();
    return this.#catalogue;
  }

  /** Its words depend on the deck. */
  forgetCatalogue() {
    this.#catalogue = undefined;
  }

  /** @param {Entry} entry */
  pass(entry) {
    this.#passed.add(entry.id);
    this.number = null;
  }

  /** Null if only the player's own mistakes are wanted, and none is due. @returns {Promise<Puzzle | null>} */
  async next() {
    const { entry, note } = await this.#choose();
    if (!entry) return null;
    return this.fetch(entry, note).catch((error) => {
      // A damaged import may hold a position that the server refuses, which must not block the rest.
      if ("number" in entry || !isError(error, "REFUSALS")) throw error;
      this.pass(entry);
      return this.next();
    });
  }

  /** @param {Entry} entry @param {string} note @returns {Promise<Puzzle>} */
  async fetch(entry, note) {
    const [{ titles }, parts] = await Promise.all([this.catalogue(), fetchParts(entry)]);
    const { held, seat: solver } = parts.position;
    const names = held.map((_held, seat) => (seat === solver ? "" : parts.game?.names[seat] || "Hops"));
    return {
      ...parts,
      entry,
      note,
      names: names.map((_name, seat) => distinctName(names, seat)),
      title: titles.get(entry.idea) ?? null,
      chosen: !!this.idea && entry.idea === this.idea,
    };
  }

  async #choose() {
    const [{ numbered, titles }, mistakes] = await Promise.all([this.catalogue(), latestMistakes()]);
    const among = (/** @type {(entry: Entry) => boolean} */ wanted) =>
      nextEntry(numbered, mistakes, puzzleProgress.read(), wanted);
    const isNew = (/** @type {Entry} */ { id }) => !this.#passed.has(id);
    const instead = (note = "") => ({ entry: among(isNew) ?? among(() => true), note });

    if (this.number !== null) {
      const entry = numbered.find(({ number }) => number === Number(this.number));
      if (entry) return { entry, note: "" };
      return instead(_("The puzzles are numbered from 1 to {count}.", { count: numbered.length }));
    }
    if (this.own) return { entry: among((entry) => isNew(entry) && !("number" in entry)), note: "" };
    if (this.idea === null) return instead();

    const entry = among((each) => isNew(each) && each.idea === this.idea);
    if (entry) return { entry, note: "" };
    const title = titles.get(this.idea);
    if (!title) return instead(_("There is no such idea, so here are other puzzles."));
    return numbered.some(({ idea }) => idea === this.idea)
      ? instead(_("That was all on “{title}”, so here are others.", { title }))
      : instead(_("“{title}” has no puzzles of its own, so here are others.", { title }));
  }
}
