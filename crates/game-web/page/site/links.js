// A game in a link, compressed in the fragment: its record, what a spectator sees of it, or a letter to its other player.

import { address, here } from "../addresses.js";
import { html } from "../dom.js";
import { recallName, rememberTable } from "../memory.js";
import { deadEnd } from "../notices.js";
import { TOKEN } from "./channel.js";
import { uploadRecord } from "./host.js";
import { sessionRunner } from "./runner.js";
import { sightScreen } from "./sight.js";
import { loadTable, saveTables } from "./store.js";
import { Tabs } from "./tabs.js";

const LONGEST_LINK = 65536;
const LARGEST_TEXT = 1 << 20;
const INSTEAD = "send its record as a file instead";
const DAMAGED = "this link is damaged, or was cut short on its way; ask for it again";

/**
 * @param {"game" | "watch" | "move"} field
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

/** @param {string} table One that is played by link. */
export async function linkToLetter(table) {
  return linkWith("move", JSON.stringify(await sessionRunner().call("letter", await loadTable(table))));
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
 * Goes on with the game that a letter is of, or begins it. Gives what to show if it is refused.
 * @param {{table: string}} letter
 * @returns {Promise<HTMLElement[]>}
 */
async function receive(letter) {
  const id = typeof letter?.table === "string" ? letter.table : refuseDamaged();
  const kept = await loadTable(id).catch(() => null);
  try {
    const table = await sessionRunner().call("receive", { letter, kept, name: recallName() });
    // Another tab has changed the table meanwhile.
    if ((await saveTables([table], kept?.version ?? 0)) === null) return receive(letter);
  } catch (error) {
    const own = kept && html("p", {}, "Your game is as it was. ", html("a", { href: address("t", id) }, "Go to it"));
    return [deadEnd(error, [own])];
  }
  const tabs = new Tabs(id, () => undefined);
  tabs.announce();
  tabs.close();
  rememberTable(id, { token: TOKEN });
  location.replace(address("t", id));
  return [];
}

/**
 * Refuses an address that is too long. If it carries a game, gives what to show: the game, or
 * nothing while the page goes to a new table for it.
 */
export async function followLink() {
  if (location.href.length > LONGEST_LINK)
    throw new Error(`this link is too long: one can have at most ${LONGEST_LINK.toLocaleString("en")} characters`);
  const { route, details } = here();
  const [game, watch, move] = [details.get("game"), details.get("watch"), details.get("move")];
  if (route) return null;
  if (move !== null) return receive(await (await unpack(move)).text().then(JSON.parse).catch(refuseDamaged));
  if (watch !== null)
    return [await (await unpack(watch)).text().then(JSON.parse).then(sightScreen).catch(refuseDamaged)];
  if (game === null) return null;
  await goToCopy(await unpack(game));
  return [];
}
