// Shows the screen that the address names.

import { showGames } from "./lobby/games.js";
import { showNewTable } from "./lobby/new-table.js";
import { canRemember } from "./memory.js";
import { deadEnd, notify } from "./notices.js";
import { showTable } from "./table/screen.js";

const screen = /** @type {HTMLElement} */ (document.getElementById("screen"));
const toolbar = /** @type {HTMLElement} */ (document.getElementById("toolbar"));
const [, route, name = ""] = location.pathname.split("/");

if (!canRemember) notify("This browser's storage is switched off, so a reload will lose your seat.");
try {
  if (route === "t") showTable(screen, toolbar, name);
  else if (route === "new") await showNewTable(screen, decodeURIComponent(name));
  else await showGames(screen, toolbar);
} catch (error) {
  screen.replaceChildren(deadEnd(error));
}
