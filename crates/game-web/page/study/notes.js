// The notes and variations that this browser has for a game. They are kept as edits, which can be made
// again in the game as it is now, however far it has gone on or back.

import { recallStudy, rememberStudy } from "../memory.js";
import { mergeNotes } from "../transport/host.js";

/** @typedef {import("../memory.js").Edit} Edit */

/**
 * @param {string} subject
 * @returns {Edit[]}
 */
export function recallEdits(subject) {
  const { original, record, later = [] } = recallStudy(subject);
  const first = original === undefined || record === undefined ? [] : [{ original, record }];
  return [...first, ...later].filter((edit) => edit.original !== edit.record);
}

/**
 * @param {string} subject
 * @param {Edit[]} edits
 */
export function rememberEdits(subject, [first, ...later]) {
  rememberStudy(subject, { solved: recallStudy(subject).solved, ...first, ...(later.length > 0 && { later }) });
}

/**
 * A table's record, with what was written on it in this browser.
 * @param {string} table
 * @param {string} record
 */
export async function withNotes(table, record) {
  const edits = recallEdits(`/review/${table}`);
  return edits.length > 0 ? mergeNotes(record, edits) : record;
}
