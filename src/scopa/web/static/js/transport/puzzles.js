/** What the puzzles ask of the server. Every call only reads, so any may be repeated. */

import { settings } from "../lib/settings.js";
import { api } from "./http.js";

/** @param {"GET" | "POST"} method @param {string} path @param {object} [body] */
const ask = (method, path, body) => api(method, `${path}?deck=${settings.deck}`, { body, timeout: 30_000 });

/** @returns {Promise<Api["PuzzleIndex"]>} */
export const puzzleIndex = () => ask("GET", "/puzzle-index");

/** @param {number} number @returns {Promise<Api["PuzzleView"]>} */
export const numberedPuzzle = (number) => ask("GET", `/puzzles/${number}`);

/** @param {object} position a bot's request @returns {Promise<Position>} */
export const showPosition = (position) => ask("POST", "/positions", position);

/** @param {number} number @param {string} move @returns {Promise<Attempt>} */
export const tryPuzzle = (number, move) => ask("POST", `/puzzles/${number}/moves`, { move });

/** @param {object} position @param {string} move @returns {Promise<Attempt>} */
export const tryPosition = (position, move) => ask("POST", "/positions/moves", { position, move });
