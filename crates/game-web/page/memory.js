// What this browser remembers: the person's name and settings, and a token for each table.

import { notify } from "./notices.js";

/**
 * @typedef {object} Remembered
 * @property {string} token
 * @property {string} [title]
 * @property {string} [about] Who plays.
 * @property {string} [result] Only once the game is over.
 * @property {number} [seen] When this person last hosted or played here, or 0 if it is not to be listed.
 * @property {boolean} [turned]
 * @property {number | null} [seat] The one that this person has.
 * @property {number} [wanted] The seat to take on arriving.
 */

const TABLE = "sackson.table.";
const STUDY = "sackson.study.";
const NAME = "sackson.name";
const PREFERENCES = "sackson.preferences";

/** The browser's storage. If it is switched off, the tab's may still carry a seat over a reload. */
const storage = (() => {
  for (const kind of /** @type {const} */ (["localStorage", "sessionStorage"])) {
    try {
      window[kind].setItem(NAME, window[kind].getItem(NAME) ?? "");
      return window[kind];
    } catch {
      continue;
    }
  }
  return null;
})();

export const canRemember = storage !== null;

export function recallName() {
  return storage?.getItem(NAME) ?? "";
}

/** @param {string} name */
export function rememberName(name) {
  storage?.setItem(NAME, name);
}

/** @param {string} key */
function recall(key) {
  try {
    return JSON.parse(storage?.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** @returns {Partial<Preferences>} */
export function recallPreferences() {
  return recall(PREFERENCES) ?? {};
}

/** @param {Partial<Preferences>} change */
export function rememberPreferences(change) {
  storage?.setItem(PREFERENCES, JSON.stringify({ ...recallPreferences(), ...change }));
}

/**
 * @param {string} table
 * @returns {Remembered | null}
 */
export function recallTable(table) {
  return recall(TABLE + table);
}

/**
 * Adds to what is known of a table. A token that is known already stays, since it may hold a seat.
 * @param {string} table
 * @param {Remembered} facts
 */
export function rememberTable(table, facts) {
  rememberSeat(table, { ...facts, token: recallTable(table)?.token ?? facts.token });
}

/**
 * The same, for a token that is known to hold a seat.
 * @param {string} table
 * @param {Remembered} facts
 */
export function rememberSeat(table, facts) {
  storage?.setItem(TABLE + table, JSON.stringify({ ...recallTable(table), ...facts }));
}

/** @param {string} table */
export function unlistTable(table) {
  const known = recallTable(table);
  if (known) rememberTable(table, { ...known, seen: 0 });
}

/** The tables that this person has hosted or played at, the latest first. */
function playedTables() {
  const ids = Object.keys(storage ?? {}).filter((key) => key.startsWith(TABLE)).map((key) => key.slice(TABLE.length));
  const tables = ids.flatMap((id) => {
    const table = recallTable(id);
    return table?.seen === undefined ? [] : [{ ...table, id, seen: table.seen }];
  });
  return tables.sort((one, other) => other.seen - one.seen);
}

export function listedTables() {
  return playedTables().filter((table) => table.seen > 0);
}

export function seatTokens() {
  return [...new Set(playedTables().map((table) => table.token))];
}

/** @typedef {{solved?: number[], original?: string, record?: string}} Studied */

/**
 * @param {string} address
 * @returns {Studied}
 */
export function recallStudy(address) {
  return recall(STUDY + address) ?? {};
}

/**
 * @param {string} address
 * @param {Studied} facts
 */
export function rememberStudy(address, facts) {
  try {
    storage?.setItem(STUDY + address, JSON.stringify(facts));
  } catch {
    notify("This browser's storage is full, so download the record to keep it.");
  }
}

/** @param {Created} created */
export function enterTable({ table, token }) {
  rememberTable(table, { token });
  location.assign(`/t/${table}`);
}
