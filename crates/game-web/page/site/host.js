// The static site's counterpart of `transport/server.js`: a worker, where the server would be.

import { persist } from "../transport/backoff.js";
import { CoachChannel, TOKEN, TableChannel } from "./channel.js";
import { sessionRunner } from "./runner.js";
import { loadTable, saveTables } from "./store.js";

/** @typedef {typeof import("../transport/server.js")} Host */

/** One more than the longest record, so that a huge file is refused without being read. */
const BYTES_READ = (16 << 20) + 1;

/** @type {Host["fetchServer"]} */
export const fetchServer = async () => ({ url: location.origin, local: true });

/** @type {Host["fetchGames"]} */
export const fetchGames = (warn) => persist(() => sessionRunner().call("games", {}), warn);

/** @type {Host["fetchGame"]} */
export const fetchGame = (name, options, warn) =>
  persist(() => sessionRunner().call("game", { name, options: Object.entries(options) }), warn);

/** @type {Host["createTable"]} */
export const createTable = async (form) =>
  keep(await sessionRunner().call(form.by_link ? "create-by-link" : "create", form));

/** @type {Host["fetchPrintedSet"]} */
export const fetchPrintedSet = (name, options, warn) =>
  persist(() => sessionRunner().call("printed-set", { name, options: Object.entries(options) }), warn);

/** @type {Host["fetchQrCode"]} */
export const fetchQrCode = (text) => sessionRunner().call("qr-code", text);

/** @type {Host["fetchNews"]} */
export const fetchNews = async () => null;

/** @type {Host["uploadRecord"]} */
export const uploadRecord = async (record) => {
  const bytes = new Uint8Array(await record.slice(0, BYTES_READ).arrayBuffer());
  return keep(await sessionRunner().call("upload", {}, bytes));
};

/** @type {Host["fetchRecord"]} */
export const fetchRecord = async (table) => sessionRunner().call("record", await loadTable(table));

/** @type {Host["mergeNotes"]} */
export const mergeNotes = (record, edits) => sessionRunner().call("merge-notes", { record, edits });

/** @type {Host["openChannel"]} */
export const openChannel = (table) => (table === undefined ? new CoachChannel() : new TableChannel(table));

/** @param {StoredTable} table */
async function keep(table) {
  await saveTables([table], 0);
  return { table: table.id, token: TOKEN };
}
