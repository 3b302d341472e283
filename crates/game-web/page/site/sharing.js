// The dialogs that give links to a game and to a position.

import { button, html } from "../dom.js";
import { download } from "../download.js";
import { ask, complain, explain } from "../notices.js";
import { qrCode } from "../qr.js";
import { withNotes } from "../study/notes.js";
import { analysisAddress } from "../study/subject.js";
import { hostingLine, linkToCopy } from "../table/invitation.js";
import { fetchRecord } from "./host.js";
import { linkToGame, linkToSight } from "./links.js";
import { sessionRunner } from "./runner.js";
import { loadTable } from "./store.js";

const MOVE = "Move to my other device";

/**
 * @param {string} label
 * @param {Promise<string>} link
 * @param {string} about
 */
async function offer(label, link, about) {
  const field = await link.then(
    (link) => linkToCopy(label, link),
    (error) => html("p", { class: "warning" }, explain(error)),
  );
  return html("div", { class: "column tight" }, html("p", {}, about), field);
}

/**
 * The record if a spectator may have that, and else what a spectator sees.
 * @param {string} table
 */
async function publicLink(table) {
  const record = await fetchRecord(table).catch((error) =>
    error.cause === "forbidden" ? null : Promise.reject(error),
  );
  if (record !== null)
    return offer(
      "Link to the game",
      linkToGame(await withNotes(table, record)),
      "This link holds the game so far, with your notes, and nothing that is yet to come. Whoever opens it gets a copy of their own.",
    );
  const sight = await sessionRunner().call("sight", await loadTable(table));
  return offer(
    "Link to watch",
    linkToSight(sight),
    "This link shows what a spectator sees now, and nothing that is hidden. It is safe to send to a rival.",
  );
}

/**
 * @param {string} table
 * @param {string} game
 */
async function moveTable(table, game) {
  const record = await withNotes(table, await sessionRunner().call("whole-record", await loadTable(table)));
  const warning = html(
    "p",
    { class: "warning" },
    "Keep this to yourself. It holds all that is hidden, and the seed, which foretells every throw and card.",
  );
  const link = await offer(
    "Link to the whole game",
    linkToGame(record),
    "Open this link there, or the file. The launcher opens the file too. The game also stays here.",
  );
  ask(
    MOVE,
    [warning, await linkToGame(record).then(qrCode, () => null), link],
    [["Download the whole game", () => download(`${game}-${table}-whole.txt`, "text/plain", record)]],
  );
}

/**
 * @param {string} table
 * @param {GameDetails} game
 */
export async function shareTable(table, { name, view }) {
  const move = button(`${MOVE}…`, () => {
    move.closest("dialog")?.close();
    moveTable(table, name).catch(complain);
  });
  ask("Share", [await publicLink(table), view.seats.length > 1 && hostingLine(), move], []);
}

/**
 * @param {CoachUpdate} state
 * @param {string | null} record `null` in a lesson or a puzzle.
 */
export async function shareStudy({ game, options, coaching }, record) {
  const position = Promise.resolve(location.origin + analysisAddress(game, options, coaching.position));
  const links = [
    await offer("Link to the position", position, "This position, on the analysis board:"),
    record !== null &&
      (await offer("Link to the game", linkToGame(record), "The whole game, with its variations and notes:")),
  ];
  ask("Share", links, []);
}
