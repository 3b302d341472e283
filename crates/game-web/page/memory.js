// What this browser remembers: the person's name, and a token for each table.

/** @typedef {{token: string, title?: string, about?: string, seen?: number}} Remembered */

const TABLE = "sackson.table.";
const NAME = "sackson.name";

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

/**
 * @param {string} table
 * @returns {Remembered | null}
 */
export function recallTable(table) {
  try {
    return JSON.parse(storage?.getItem(TABLE + table) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Adds to what is known of a table. Its first token is never replaced, since it may hold a seat.
 * @param {string} table
 * @param {Remembered} facts
 */
export function rememberTable(table, facts) {
  const known = recallTable(table);
  storage?.setItem(TABLE + table, JSON.stringify({ ...known, ...facts, token: known?.token ?? facts.token }));
}

/** @param {string} table */
export function unlistTable(table) {
  const known = recallTable(table);
  if (known) rememberTable(table, { ...known, seen: 0 });
}

/** The tables that this person has hosted or played at, the latest first. */
export function ownTables() {
  const ids = Object.keys(storage ?? {}).filter((key) => key.startsWith(TABLE)).map((key) => key.slice(TABLE.length));
  const tables = ids.map((id) => ({ id, seen: 0, ...recallTable(id) }));
  return tables.filter((table) => table.seen).sort((one, other) => other.seen - one.seen);
}

/** @param {Created} created */
export function enterTable({ table, token }) {
  rememberTable(table, { token });
  location.assign(`/t/${table}`);
}
