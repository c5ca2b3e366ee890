/**
 * The shapes that the server sends; /openapi.json describes each field.
 *
 * @typedef {"easy" | "medium" | "hard"} Level
 *
 * @typedef {object} Rules
 * @property {number} players
 * @property {number} target
 * @property {number} [hand]
 * @property {boolean} [napola]
 * @property {boolean} [re_bello]
 * @property {boolean} [ace_sweeps]
 * @property {boolean} [fifteen]
 *
 * @typedef {{id: string, seat: number, token: string}} Ticket
 *
 * @typedef {object} Seat
 * @property {"open" | "person" | "bot"} kind
 * @property {string | null} name
 * @property {Level | null} level
 * @property {number} cards
 * @property {boolean} ready
 * @property {boolean} present
 * @property {boolean} left
 * @property {boolean} replaceable
 * @property {boolean} stood_in
 * @property {{id: number | string, key: string} | null} phrase
 *
 * @typedef {{seat: number, move: string, scopa: boolean}} Play
 *
 * @typedef {object} ResultRow
 * @property {string} category
 * @property {number | null} winner
 * @property {number[]} counts
 * @property {number[]} points
 * @property {string[][]} cards
 *
 * @typedef {object} Result
 * @property {number[]} points
 * @property {number[]} scope
 * @property {{side: number | null, cards: string[]}} leftovers
 * @property {string | null} salt
 * @property {string[]} deck
 * @property {ResultRow[]} rows
 * @property {number[][]} primiera
 *
 * @typedef {object} View
 * @property {string} id
 * @property {number} version
 * @property {"waiting" | "playing" | "scored" | "finished"} phase
 * @property {number | null} seat
 * @property {number | null} turn
 * @property {string[]} hand
 * @property {string[]} table
 * @property {string[]} legal
 * @property {number[]} scores
 * @property {string | null} seal
 * @property {boolean} coached
 * @property {boolean} practice
 * @property {Rules} rules
 * @property {string | null} code
 * @property {number | null} host
 * @property {Seat[]} seats
 * @property {number} deal
 * @property {number} dealer
 * @property {string[]} opening
 * @property {number} stock
 * @property {Play[]} plays
 * @property {number[]} piles
 * @property {number[]} scope
 * @property {number[][]} totals
 * @property {Result | null} result
 * @property {number | null} winner
 * @property {number | null} resigned
 * @property {string | null} rematch
 * @property {boolean} waking
 */
export {};
