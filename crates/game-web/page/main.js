// Shows the screen that the address names.

import { ON_SITE, address, here } from "./addresses.js";
import { definitions } from "./board/definitions.js";
import { html, svg } from "./dom.js";
import { ignoreRepeatedGestures } from "./gestures.js";
import { showGames } from "./lobby/games.js";
import { showNewTable } from "./lobby/new-table.js";
import { deadEnd } from "./notices.js";
import { applySettings } from "./settings.js";
import { allowSounds } from "./sounds.js";
import { isStorageOn, warnOfStorage } from "./storage.js";
import { showTable } from "./table/screen.js";

const screen = /** @type {HTMLElement} */ (document.getElementById("screen"));
const masthead = /** @type {HTMLElement} */ (document.getElementById("masthead"));

document.body.append(svg("svg", { class: "definitions", "aria-hidden": "true" }, definitions()));
masthead.querySelector("a")?.setAttribute("href", address());
ignoreRepeatedGestures();
applySettings();
allowSounds();
if (!isStorageOn) warnOfStorage();
// The site has its rules to fetch first.
if (ON_SITE) screen.replaceChildren(html("p", { class: "loading faint", role: "status" }, "Loading the games…"));
try {
  const { route, name } = here();
  const linked = ON_SITE && (await (await import("./site/links.js")).followLink());
  if (linked) screen.replaceChildren(...linked);
  else if (route === "t") showTable(screen, masthead, name);
  else if (route === "new") await showNewTable(screen, name);
  else if (route === "print") await (await import("./print/screen.js")).showPrintedSet(screen, name);
  else if (route) (await import("./study/screen.js")).showStudy(screen, masthead, [route, name]);
  else if (route === "") await showGames(screen, masthead);
  else screen.replaceChildren(deadEnd("there is nothing at this address"));
} catch (error) {
  screen.replaceChildren(deadEnd(error));
}
