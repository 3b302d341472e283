// What a person has chosen for this browser, on every screen.

import { readJson, writeText } from "./storage.js";

const KEY = "settings";
const USUAL = { confirm: false, sounds: true, letters: false, notify: false };

/** @typedef {keyof typeof USUAL} Setting */

/**
 * @param {Setting} name
 * @returns {boolean}
 */
export function isOn(name) {
  return readJson(KEY)?.[name] ?? USUAL[name];
}

/**
 * @param {Setting} name
 * @param {boolean} on
 */
export function turn(name, on) {
  writeText(KEY, JSON.stringify({ ...readJson(KEY), [name]: on }));
  applySettings();
}

export function applySettings() {
  document.documentElement.classList.toggle("letters", isOn("letters"));
}
