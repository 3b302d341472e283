// What this browser remembers: the person's name and settings, and a token for each table.

import { address } from "./addresses.js";
import { keys, readJson, readText, remove, writeText } from "./storage.js";

/**
 * @typedef {object} Remembered
 * @property {string} token
 * @property {string} [title]
 * @property {string} [about] Who plays.
 * @property {string} [result] Only once the game is over.
 * @property {number} [seen] When this person last hosted or played here, or 0 if it is not to be listed.
 * @property {boolean} [turned]
 * @property {number | null} [seat] The one that this person has.
 * @property {string} [waiting] What waits for this person there, such as "Your move".
 * @property {number} [heard] How many lines of others' talk they have seen.
 * @property {number} [unread] How many more there are.
 * @property {number} [wanted] The seat to take on arriving.
 */

const TABLE = "table.";
const STUDY = "study.";
const RIVAL = "rival.";
const NAME = "name";
const PREFERENCES = "preferences";

export function recallName() {
  return readText(NAME) ?? "";
}

/** @param {string} name */
export function rememberName(name) {
  writeText(NAME, name);
}

/** The bot that this person last played at a game. @param {string} game */
export function recallRival(game) {
  return readText(RIVAL + game);
}

/**
 * @param {string} game
 * @param {string} player
 */
export function rememberRival(game, player) {
  writeText(RIVAL + game, player);
}

/** @returns {Partial<Preferences>} */
export function recallPreferences() {
  return readJson(PREFERENCES) ?? {};
}

/** @param {Partial<Preferences>} change */
export function rememberPreferences(change) {
  writeText(PREFERENCES, JSON.stringify({ ...recallPreferences(), ...change }));
}

/**
 * @param {string} table
 * @returns {Remembered | null}
 */
export function recallTable(table) {
  return readJson(TABLE + table);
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
  writeText(TABLE + table, JSON.stringify({ ...recallTable(table), ...facts }));
}

/** @param {string} table */
export function unlistTable(table) {
  const known = recallTable(table);
  if (known) rememberTable(table, { ...known, seen: 0 });
}

/** @param {string} table */
export function forgetTable(table) {
  for (const key of [TABLE + table, `${STUDY}/review/${table}`]) remove(key);
}

/** The tables that this person has hosted or played at, the latest first. */
function playedTables() {
  const ids = keys()
    .filter((key) => key.startsWith(TABLE))
    .map((key) => key.slice(TABLE.length));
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

/** @typedef {{original: string, record: string}} Edit A game's record before and after someone wrote on it. */
/** @typedef {Partial<Edit> & {solved?: number[], later?: Edit[]}} Studied `later` edits have yet to be merged with the first. */

/**
 * @param {string} subject
 * @returns {Studied}
 */
export function recallStudy(subject) {
  return readJson(STUDY + subject) ?? {};
}

/**
 * @param {string} subject
 * @param {Studied} facts
 */
export function rememberStudy(subject, facts) {
  writeText(STUDY + subject, JSON.stringify(facts));
}

/** @param {Created} created */
export function enterTable({ table, token }) {
  rememberTable(table, { token });
  location.assign(address("t", table));
}
