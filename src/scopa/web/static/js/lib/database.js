/** This browser's IndexedDB, in promises. docs/storage.md says what each store holds. */

import { _ } from "./words.js";

const NAME = "scopa";
const FORMAT = 1;
const STORES = /** @type {const} */ (["games", "records", "mistakes", "studies", "turns", "tables"]);

/** @typedef {Record<(typeof STORES)[number], IDBObjectStore>} Stores */

/** Its message names the cause, in the player's language. */
export class StorageError extends Error {
  /** @param {unknown} cause */
  constructor(cause) {
    const causes = {
      QuotaExceededError: _("This browser’s storage is full."),
      VersionError: _("A newer version of Scopa has stored the games in this browser."),
    };
    const known = cause instanceof Error && Reflect.get(causes, cause.name);
    super(known || _("This browser’s storage is blocked."), { cause });
  }
}

/** @template Value @param {IDBRequest<Value>} request @returns {Promise<Value>} */
export const answer = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @type {Promise<IDBDatabase> | undefined} */
let connection;

/** A later release's database refuses to open, and so stays as it is. */
async function connect() {
  const request = indexedDB.open(NAME, FORMAT);
  request.onupgradeneeded = ({ target }) => {
    const { result: database } = /** @type {IDBOpenDBRequest} */ (target);
    const games = database.createObjectStore("games", { keyPath: "id" });
    games.createIndex("at", "at");
    games.createIndex("due", "due");
    database.createObjectStore("mistakes", { keyPath: "id" }).createIndex("at", "at");
    database.createObjectStore("tables", { keyPath: "id" }).createIndex("endedAt", "endedAt");
    for (const name of ["records", "studies", "turns"]) database.createObjectStore(name);
  };
  const database = await answer(request);
  database.onversionchange = database.onclose = () => {
    database.close();
    connection = undefined;
  };
  return database;
}

/** @param {IDBTransaction | undefined} transaction */
function abort(transaction) {
  try {
    transaction?.abort();
  } catch {
    // It has ended already.
  }
}

/** @type {Set<IDBTransaction | undefined>} */
const underWay = new Set();
/** Pending while the page is frozen for the Back button. @type {Promise<unknown> | undefined} */
let thawed;

// Safari would freeze a transaction with its page, and every later page would wait for it.
addEventListener("pagehide", ({ persisted }) => {
  if (!persisted) return;
  thawed = new Promise((shown) => addEventListener("pageshow", shown, { once: true }));
  underWay.forEach(abort);
});

/**
 * All of `work` happens, or none of it. It may wait only for its own requests.
 * @template Value @param {IDBTransactionMode} mode @param {(stores: Stores) => Value | Promise<Value>} work
 * @returns {Promise<Value>}
 */
async function transact(mode, work) {
  /** @type {IDBTransaction | undefined} */
  let transaction;
  const before = thawed;
  await thawed;
  try {
    connection ??= connect();
    const begun = (await connection).transaction(STORES, mode);
    transaction = begun;
    underWay.add(begun);
    const stores = Object.fromEntries(STORES.map((name) => [name, begun.objectStore(name)]));
    const ended = new Promise((oncomplete, onabort) => Object.assign(begun, { oncomplete, onabort }));
    const [value] = await Promise.all([(async () => work(/** @type {Stores} */ (stores)))(), ended]);
    return value;
  } catch (error) {
    const cause = transaction?.error ?? error;
    abort(transaction);
    // Safari drops connections without a word, so the next use starts afresh.
    connection?.then((database) => database.close()).catch(() => null);
    connection = undefined;
    if (thawed !== before) return transact(mode, work);
    throw new StorageError(cause);
  } finally {
    underWay.delete(transaction);
  }
}

/** @template Value @param {(stores: Stores) => Value | Promise<Value>} work */
export const read = (work) => transact("readonly", work);

/** @template Value @param {(stores: Stores) => Value | Promise<Value>} work */
export const write = (work) => transact("readwrite", work);

/** The values with the highest keys, highest first. @param {IDBIndex} index @param {number} count */
export async function highest(index, count) {
  const request = index.openCursor(null, "prev");
  const found = [];
  for (let cursor = await answer(request); cursor && found.length < count; cursor = await answer(request)) {
    found.push(cursor.value);
    cursor.continue();
  }
  return found;
}
