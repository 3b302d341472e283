// Shows the screen that the address names.

import { definitions } from "./board/definitions.js";
import { svg } from "./dom.js";
import { ignoreRepeatedGestures } from "./gestures.js";
import { showGames } from "./lobby/games.js";
import { showNewTable } from "./lobby/new-table.js";
import { canRemember } from "./memory.js";
import { deadEnd, notify } from "./notices.js";
import { showTable } from "./table/screen.js";

const screen = /** @type {HTMLElement} */ (document.getElementById("screen"));
const masthead = /** @type {HTMLElement} */ (document.getElementById("masthead"));
const [, route, name = ""] = /^\/(t|new|learn|puzzles|analyse|review)\/([^/]+)$/.exec(location.pathname) ?? [];

document.body.append(svg("svg", { class: "definitions", "aria-hidden": "true" }, definitions()));
ignoreRepeatedGestures();
if (!canRemember) notify("This browser's storage is switched off, so a reload will lose your seat.");
try {
  if (route === "t") showTable(screen, masthead, name);
  else if (route === "new") await showNewTable(screen, decodeURIComponent(name));
  else if (route) (await import("./study/screen.js")).showStudy(screen, masthead, [route, decodeURIComponent(name)]);
  else if (location.pathname === "/") await showGames(screen, masthead);
  else screen.replaceChildren(deadEnd("there is nothing at this address"));
} catch (error) {
  screen.replaceChildren(deadEnd(error));
}
