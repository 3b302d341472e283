// All that this browser keeps of its games, as one file. That is a stored format, with a sample in `tests/site`.

import { recallStudy, recallTable, rememberStudy, rememberTable } from "../memory.js";
import { keys } from "../storage.js";
import { TOKEN } from "./channel.js";
import { allTables, saveTables } from "./store.js";

const KIND = "sackson games";
const FORMAT = 1;
const LARGEST_FILE = 256 << 20;
const STUDY = "study.";
const REVIEW = "/review/";
const ID = /^[\da-f]{16}$/;

/** @returns {Promise<Backup>} */
export async function makeBackup() {
  const games = (await allTables()).map(({ id, format, record, notes }) => ({
    id,
    format,
    record,
    notes,
    card: cardOf(recallTable(id)),
  }));
  const subjects = keys()
    .filter((key) => key.startsWith(STUDY))
    .map((key) => key.slice(STUDY.length));
  return {
    kind: KIND,
    format: FORMAT,
    games,
    studies: Object.fromEntries(subjects.map((subject) => [subject, recallStudy(subject)])),
  };
}

/**
 * What the first screen shows of a game, less anything that is not of its type.
 * @param {Record<string, unknown> | null | undefined} known
 */
function cardOf(known) {
  const types = {
    title: "string",
    about: "string",
    result: "string",
    waiting: "string",
    seen: "number",
    seat: "number",
    turned: "boolean",
  };
  return Object.fromEntries(
    Object.entries(types).flatMap(([name, type]) => (typeof known?.[name] === type ? [[name, known?.[name]]] : [])),
  );
}

/**
 * Checks all of it, so that a damaged file changes nothing.
 * @param {Blob} file
 * @returns {Promise<Backup>}
 */
async function read(file) {
  if (file.size > LARGEST_FILE) throw new Error("a file of saved games can have at most 256 MiB");
  const backup = await file
    .text()
    .then(JSON.parse)
    .catch(() => null);
  if (backup?.kind !== KIND)
    throw new Error("this is not a whole file from “Save all games”. For one game's record, use “Open a record”");
  if (backup.format > FORMAT)
    throw new Error("a newer version of this site saved these games; go online and reload the page");
  const isObject = (/** @type {unknown} */ value) => value?.constructor === Object;
  const isGame = (/** @type {any} */ game) =>
    isObject(game) &&
    [game.id, game.record, game.notes].every((text) => typeof text === "string") &&
    ID.test(game.id) &&
    Number.isInteger(game.format);
  const isWhole =
    Array.isArray(backup.games) &&
    backup.games.every(isGame) &&
    isObject(backup.studies) &&
    Object.values(backup.studies).every(isObject);
  if (!isWhole) throw new Error("this file of saved games is damaged, so nothing was restored");
  return backup;
}

/**
 * Adds a file's notes and solved puzzles to this browser's. The notes are merged when they are next opened.
 * @param {string} subject
 * @param {unknown} studied
 */
function absorbStudy(subject, studied) {
  /** @type {any[]} */
  const both = [recallStudy(subject), studied];
  const edits = both
    .flatMap((it) => [it, it.later].flat())
    .filter((edit) => typeof edit?.original === "string" && typeof edit.record === "string");
  const [first, ...later] = new Map(
    edits.map(({ original, record }) => [JSON.stringify([original, record]), { original, record }]),
  ).values();
  const solved = [...new Set(both.flatMap((it) => it.solved).filter(Number.isInteger))];
  rememberStudy(subject, { ...first, ...(later.length > 0 && { later }), ...(solved.length > 0 && { solved }) });
}

function freshId() {
  return Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Adds a file's games and notes to this browser's. Where a game here has gone another way, or
 * further, the file's becomes a game beside it.
 * @param {Blob} file
 */
export async function restoreBackup(file) {
  const [{ games, studies }, kept] = [await read(file), await allTables()];
  const contents = (/** @type {StoredTable} */ { record, notes }) => JSON.stringify([record, notes]);
  const [byId, byContents] = [
    new Map(kept.map((table) => [table.id, contents(table)])),
    new Map(kept.map((table) => [contents(table), table.id])),
  ];
  /** @type {Map<string, string>} Each game's review here, by the name that it has in the file. */
  const reviews = new Map();
  let added = 0;
  for (const { id, format, record, notes, card } of games) {
    const table = { id, format, record, notes };
    const twin = byId.get(id) === contents(table) ? id : byId.has(id) && byContents.get(contents(table));
    if (twin) table.id = twin;
    else added += 1;
    // A new table is never saved over one that has its id.
    while (!twin && (byId.has(table.id) || (await saveTables([table], 0)) === null)) table.id = freshId();
    byId.set(table.id, contents(table));
    if (!recallTable(table.id)?.seen)
      rememberTable(table.id, { title: "A restored game", seen: Date.now(), ...cardOf(card), token: TOKEN });
    reviews.set(REVIEW + id, REVIEW + table.id);
  }
  for (const [subject, studied] of Object.entries(studies)) absorbStudy(reviews.get(subject) ?? subject, studied);
  return { added, known: games.length - added };
}
