// The dialogs that give links to a game and to a position.

import { html } from "../dom.js";
import { ask, explain } from "../notices.js";
import { analysisAddress } from "../study/subject.js";
import { hostingLine, linkToCopy } from "../table/invitation.js";
import { linkToGame } from "./links.js";
import { loadTable } from "./store.js";

/**
 * @param {string} record
 * @param {string} about
 */
async function gameLink(record, about) {
  const link = await linkToGame(record).then((link) => linkToCopy("Link to the game", link), (error) => html("p", { class: "warning" }, explain(error)));
  return html("div", { class: "column tight" }, html("p", {}, about), link);
}

/**
 * @param {string} table
 * @param {GameDetails} game
 */
export async function shareTable(table, { hidden_information, view }) {
  const about = `This link holds the whole game so far${hidden_information ? ", with all that is hidden" : ""}. Whoever opens it gets a copy of their own.`;
  ask("Share", [await gameLink((await loadTable(table)).record, about), view.seats.length > 1 && hostingLine()], []);
}

/**
 * @param {CoachState} state
 * @param {string | null} record `null` in a lesson or a puzzle.
 */
export async function shareStudy({ game, options, coaching }, record) {
  const link = linkToCopy("Link to the position", location.origin + analysisAddress(game, options, coaching.position));
  const position = html("div", { class: "column tight" }, html("p", {}, "This position, on the analysis board:"), link);
  ask("Share", [position, record !== null && (await gameLink(record, "The whole game, with its variations and notes:"))], []);
}
