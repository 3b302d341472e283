// A whole game in a link: its record, compressed, in the fragment.

import { address, here } from "../addresses.js";
import { rememberTable } from "../memory.js";
import { uploadRecord } from "./host.js";

const LONGEST_LINK = 65536;
const LARGEST_RECORD = 1 << 20;
const INSTEAD = "send its record as a file instead";

/** @param {string} record */
export async function linkToGame(record) {
  const plain = new Blob([record]);
  // This format has a checksum, so a link that was cut short is not taken for a shorter game.
  const packed = await new Response(plain.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  const game = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const link = location.origin + address("", "", { game });
  if (link.length > LONGEST_LINK || plain.size > LARGEST_RECORD) throw new Error(`this game is too long for a link; ${INSTEAD}`);
  return link;
}

/**
 * Stops reading once the record is too large.
 * @param {string} game
 */
async function unpack(game) {
  const packed = Uint8Array.from(atob(game.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));
  const reader = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  const parts = [];
  for (let size = 0; size <= LARGEST_RECORD; ) {
    const { value } = await reader.read();
    if (!value) break;
    parts.push(value);
    size += value.length;
  }
  return new Blob(parts);
}

/** Refuses an address that is too long. If it carries a game, goes to a new table for that, and gives true. */
export async function followLink() {
  if (location.href.length > LONGEST_LINK) throw new Error(`this link is too long: one can have at most ${LONGEST_LINK.toLocaleString("en")} characters`);
  const { route, details } = here();
  const game = details.get("game");
  if (route || game === null) return false;
  const record = await unpack(game).catch(() => {
    throw new Error("this link is damaged, or was cut short on its way; ask for it again");
  });
  if (record.size > LARGEST_RECORD) throw new Error(`the game in this link is larger than 1 MiB; ask its sender to ${INSTEAD}`);
  const { table, token } = await uploadRecord(record).catch((error) => {
    throw error.cause === "bad-request" ? new Error(`the game in this link cannot be read: ${error.message}`) : error;
  });
  rememberTable(table, { token });
  location.replace(address("t", table));
  return true;
}
