// The browser's storage. What does not fit there, or all if it is switched off, is kept for this tab.

import { FOLDER, ON_SITE } from "./addresses.js";
import { notify } from "./notices.js";

const PREFIX = ON_SITE ? `sackson:${FOLDER}:` : "sackson.";
const SPARE = `${PREFIX}spare`;

/**
 * @template T
 * @param {() => T} act Even a look at storage that is switched off throws.
 */
function attempt(act) {
  try {
    return act();
  } catch {
    return null;
  }
}

const lasting = attempt(() => localStorage);

/**
 * A window's name outlasts a reload even with all storage off. Other sites can read it, so it never
 * gets the tokens of a server's seats.
 * @type {Record<string, string>}
 */
const spare =
  attempt(() =>
    JSON.parse(
      (ON_SITE && window.name.startsWith(SPARE) ? window.name.slice(SPARE.length) : sessionStorage.getItem(SPARE)) ??
        "",
    ),
  ) ?? {};

let hasWarned = false;

function saveSpare() {
  const text = JSON.stringify(spare);
  const isSaved = attempt(() => (sessionStorage.setItem(SPARE, text), true));
  if (ON_SITE) window.name = isSaved ? "" : SPARE + text;
}

/** Says once that something could not be stored. */
export function warnOfStorage(isFull = lasting !== null) {
  const loss = ON_SITE
    ? "Games last only as long as this tab: use “Save all games” on the first screen to keep them."
    : "Closing this tab will lose your seat and your notes.";
  if (!hasWarned) notify(`This browser's storage is ${isFull ? "full" : "switched off"}. ${loss}`);
  hasWarned = true;
}

export const isStorageOn = lasting !== null;

/** @param {string} key */
export function readText(key) {
  return spare[key] ?? lasting?.getItem(PREFIX + key) ?? null;
}

/**
 * @param {string} key
 * @param {string} text
 */
export function writeText(key, text) {
  const isStored = attempt(() => lasting && (lasting.setItem(PREFIX + key, text), true));
  writeForTab(key, isStored ? null : text);
  if (!isStored) warnOfStorage();
}

/**
 * @param {string} key
 * @param {string | null} text `null` removes it.
 */
export function writeForTab(key, text) {
  if ((spare[key] ?? null) === text) return;
  if (text === null) delete spare[key];
  else spare[key] = text;
  saveSpare();
}

/** @param {string} key */
export function remove(key) {
  lasting?.removeItem(PREFIX + key);
  writeForTab(key, null);
}

/** @param {string} key */
export function readJson(key) {
  return attempt(() => JSON.parse(readText(key) ?? "null"));
}

export function keys() {
  const stored = Object.keys(lasting ?? {}).filter((key) => key.startsWith(PREFIX));
  return [...new Set([...stored.map((key) => key.slice(PREFIX.length)), ...Object.keys(spare)])];
}
