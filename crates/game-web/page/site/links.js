// A game in a link, compressed in the fragment: its record, or what a spectator sees of it.

import { address, here } from "../addresses.js";
import { rememberTable } from "../memory.js";
import { uploadRecord } from "./host.js";
import { sightScreen } from "./sight.js";

const LONGEST_LINK = 65536;
const LARGEST_TEXT = 1 << 20;
const INSTEAD = "send its record as a file instead";
const DAMAGED = "this link is damaged, or was cut short on its way; ask for it again";

/**
 * @param {"game" | "watch"} field
 * @param {string} text
 */
async function linkWith(field, text) {
  const plain = new Blob([text]);
  // This format has a checksum, so a link that was cut short is not taken for a shorter game.
  const packed = await new Response(plain.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  const link =
    location.origin +
    address("", "", { [field]: base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "") });
  if (link.length > LONGEST_LINK || plain.size > LARGEST_TEXT)
    throw new Error(`this game is too long for a link; ${INSTEAD}`);
  return link;
}

/** @param {string} record */
export function linkToGame(record) {
  return linkWith("game", record);
}

/** @param {Sight} sight */
export function linkToSight(sight) {
  return linkWith("watch", JSON.stringify(sight));
}

/**
 * Stops reading once the text is too large.
 * @param {string} data
 */
async function inflate(data) {
  const packed = Uint8Array.from(atob(data.replaceAll("-", "+").replaceAll("_", "/")), (letter) =>
    letter.charCodeAt(0),
  );
  const reader = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  const parts = [];
  for (let size = 0; size <= LARGEST_TEXT;) {
    const { value } = await reader.read();
    if (!value) break;
    parts.push(value);
    size += value.length;
  }
  return new Blob(parts);
}

/** @returns {never} */
function refuseDamaged() {
  throw new Error(DAMAGED);
}

/** @param {string} data */
async function unpack(data) {
  const text = await inflate(data).catch(refuseDamaged);
  if (text.size > LARGEST_TEXT)
    throw new Error(`the game in this link is larger than 1 MiB; ask its sender to ${INSTEAD}`);
  return text;
}

/** @param {Blob} record */
async function goToCopy(record) {
  const { table, token } = await uploadRecord(record).catch((error) => {
    throw error.cause === "bad-request" ? new Error(`the game in this link cannot be read: ${error.message}`) : error;
  });
  rememberTable(table, { token });
  location.replace(address("t", table));
}

/**
 * Refuses an address that is too long. If it carries a game, gives what to show: the game, or
 * nothing while the page goes to a new table for it.
 */
export async function followLink() {
  if (location.href.length > LONGEST_LINK)
    throw new Error(`this link is too long: one can have at most ${LONGEST_LINK.toLocaleString("en")} characters`);
  const { route, details } = here();
  const [game, watch] = [details.get("game"), details.get("watch")];
  if (route) return null;
  if (watch !== null)
    return [await (await unpack(watch)).text().then(JSON.parse).then(sightScreen).catch(refuseDamaged)];
  if (game === null) return null;
  await goToCopy(await unpack(game));
  return [];
}
