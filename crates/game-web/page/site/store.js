// The games, in IndexedDB. Each has a version, so that no tab overwrites what it has not seen.

import { FOLDER } from "../addresses.js";
import { forgetTable } from "../memory.js";
import { isStorageOn, keys, readJson, warnOfStorage, writeForTab } from "../storage.js";

const NAME = `sackson:${FOLDER}`;
const TABLES = "tables";
/** Before the id of a table that the database would not take. */
const UNSTORED = "unstored.";

/** @type {Promise<IDBDatabase> | null} */
let opened = null;

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(TABLES, { keyPath: "id" });
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Reads a table, lets `change` act on it in the same transaction, and gives what was read.
 * @param {string} id
 * @param {(tables: IDBObjectStore, kept: KeptTable | undefined) => void} [change]
 * @returns {Promise<KeptTable | undefined>}
 */
async function transact(id, change) {
  try {
    const transaction = (await (opened ??= open())).transaction(TABLES, change ? "readwrite" : "readonly");
    const tables = transaction.objectStore(TABLES);
    const read = tables.get(id);
    read.onsuccess = () => change?.(tables, read.result);
    return await new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(read.result);
      transaction.onabort = () => reject(transaction.error);
    });
  } catch (error) {
    // The browser closes a database whose data is cleared, so the next try opens it anew.
    opened = null;
    throw error;
  }
}

/**
 * @param {string} id
 * @returns {Promise<KeptTable>}
 */
export async function loadTable(id) {
  /** @type {KeptTable | null} */
  const unstored = readJson(UNSTORED + id);
  const kept = await transact(id).catch(() => null);
  if (unstored && unstored.version >= (kept?.version ?? 0)) return unstored;
  if (kept) return kept;
  if (kept === null)
    throw new Error("this browser's storage is switched off, so the game cannot be read", { cause: "unreadable" });
  throw new Error("this browser has no such game. To send a game to someone, use Share at its table", {
    cause: "not-found",
  });
}

/** @returns {Promise<IDBValidKey[]>} */
async function storedIds() {
  const request = (await (opened ??= open())).transaction(TABLES).objectStore(TABLES).getAllKeys();
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Those that only this tab has, too. */
export async function allTables() {
  const unstored = keys()
    .filter((key) => key.startsWith(UNSTORED))
    .map((key) => key.slice(UNSTORED.length));
  // With storage off there is no database. If one that is in use fails, its games must not seem to be none.
  const stored = await storedIds().catch((error) => {
    opened = null;
    if (isStorageOn && unstored.length === 0) throw error;
    return [];
  });
  return Promise.all([...new Set([...stored.map(String), ...unstored])].map(loadTable));
}

/** Or else a browser that is short of space may clear the games unasked. */
export function askToKeepStorage() {
  navigator.storage?.persist?.().catch(() => undefined);
}

/**
 * Keeps a table, and any that it has given rise to. Gives its new version, or `null` if another tab
 * has changed it, in which case nothing is kept.
 * @param {StoredTable[]} tables
 * @param {number} version The one that the change was made to. A new table has 0.
 */
export async function saveTables(tables, version) {
  const isCurrent = (/** @type {KeptTable | undefined} */ kept) => !kept || kept.version === version;
  try {
    const kept = await transact(tables[0]?.id ?? "", (store, kept) => {
      if (isCurrent(kept)) for (const table of tables) store.put({ ...table, version: version + 1 });
    });
    for (const { id } of tables) writeForTab(UNSTORED + id, null);
    return isCurrent(kept) ? version + 1 : null;
  } catch (error) {
    for (const table of tables) writeForTab(UNSTORED + table.id, JSON.stringify({ ...table, version }));
    warnOfStorage(error instanceof Error && error.name === "QuotaExceededError");
    return version;
  }
}

/** @param {string} id */
export async function deleteTable(id) {
  const isOnlyInTab = readJson(UNSTORED + id)?.version === 0;
  if (!isOnlyInTab) await transact(id, (tables) => tables.delete(id));
  writeForTab(UNSTORED + id, null);
  forgetTable(id);
}
