/**
 * A deal's review as the server sends it; /openapi.json describes each field.
 *
 * @typedef {object} GameRecord
 * @property {import("../types.js").Rules} rules
 * @property {string[]} names
 * @property {{dealer: number, deck: string[], moves: string[], seal?: string}[]} deals
 *
 * @typedef {{hands: string[][], table: string[], piles: number[], scope: number[]}} Position
 *
 * @typedef {object} GradedPlay
 * @property {number} seat
 * @property {string} move
 * @property {boolean} scopa
 * @property {string} best
 * @property {number} expected
 * @property {number} loss
 * @property {"forced" | "best" | "close" | "for_the_match" | "mistake"} verdict
 * @property {string[]} reasons
 *
 * @typedef {{margin: number, luck: number, given_up: number, received: number}} Split
 *
 * @typedef {object} Review
 * @property {GameRecord} record
 * @property {number[][]} points
 * @property {number} deal
 * @property {Position[]} positions
 * @property {GradedPlay[]} plays
 * @property {number | null} last_capture
 * @property {number[][]} costliest
 * @property {Split[]} splits
 */
export {};
