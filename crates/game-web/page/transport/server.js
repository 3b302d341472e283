// The server's routes. Nothing outside this folder knows how the session is reached.

import { Outage, persist } from "./backoff.js";

/** @typedef {import("./backoff.js").Warn} Warn */

const PATIENCE_MS = 15000;

/**
 * @param {string} path
 * @param {BodyInit} [body]
 */
function send(path, body) {
  return fetch(`/api/${path}`, body ? { method: "POST", body } : { signal: AbortSignal.timeout(PATIENCE_MS) }).catch(
    () => {
      throw new Outage("the server cannot be reached");
    },
  );
}

/**
 * @param {string} path
 * @param {BodyInit} [body]
 */
async function call(path, body) {
  return read(await send(path, body));
}

/**
 * Gives its JSON, or throws its refusal.
 * @param {Response} response
 */
async function read(response) {
  const answer = await response.json().catch(() => null);
  if (response.ok && answer) return answer;
  const message =
    answer?.message ?? (response.ok ? "the server's answer was cut short" : `the server answered ${response.status}`);
  throw response.ok || response.status >= 500 || response.status === 429
    ? new Outage(message)
    : new Error(message, { cause: answer?.code });
}

/**
 * @param {Warn} warn
 * @returns {Promise<ServerInfo>}
 */
export function fetchServer(warn) {
  return persist(() => call("server"), warn);
}

/**
 * @param {Warn} warn
 * @returns {Promise<GameSummary[]>}
 */
export function fetchGames(warn) {
  return persist(() => call("games"), warn);
}

/**
 * @param {string} name
 * @param {Record<string, string>} options
 * @param {Warn} warn
 * @returns {Promise<GameDetails>}
 */
export function fetchGame(name, options, warn) {
  return persist(() => call(`games/${encodeURIComponent(name)}?${new URLSearchParams(options)}`), warn);
}

/**
 * @param {TableForm} table
 * @returns {Promise<Created>}
 */
export function createTable(table) {
  return call("tables", JSON.stringify(table));
}

/**
 * @param {string} name
 * @param {Record<string, string>} options
 * @param {Warn} warn
 * @returns {Promise<PrintedSet>}
 */
export function fetchPrintedSet(name, options, warn) {
  return persist(() => call(`games/${encodeURIComponent(name)}/set?${new URLSearchParams(options)}`), warn);
}

/**
 * @param {string} text
 * @returns {Promise<string[]>} Its rows, with `#` for a dark module.
 */
export function fetchQrCode(text) {
  return call("qr", text);
}

/**
 * How a table stands, if it can have changed since it was last open here.
 * @param {string} table
 * @returns {Promise<News | null>}
 */
export function fetchNews(table) {
  return call(`tables/${encodeURIComponent(table)}/news`);
}

/**
 * @param {Blob} record
 * @returns {Promise<Created>}
 */
export function uploadRecord(record) {
  return call("records", record);
}

/**
 * The record that anyone at the table may have.
 * @param {string} table
 * @returns {Promise<string>}
 */
export async function fetchRecord(table) {
  const response = await send(`tables/${encodeURIComponent(table)}/record`);
  return response.ok ? response.text() : read(response);
}

/**
 * The record with these edits of its notes and variations made in it.
 * @param {string} record
 * @param {import("../memory.js").Edit[]} edits
 * @returns {Promise<string>}
 */
export async function mergeNotes(record, edits) {
  return (await call("notes", JSON.stringify({ record, edits }))).record;
}

/**
 * @param {string} [table] Without one, it leads to a coach.
 * @returns {Channel}
 */
export function openChannel(table) {
  return new WebSocket(
    `${location.origin.replace(/^http/, "ws")}/api/${table ? `tables/${encodeURIComponent(table)}` : "coach"}/socket`,
  );
}
