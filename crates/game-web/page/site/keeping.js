// On the first screen: saving all games as one file, and restoring them.

import { button, html } from "../dom.js";
import { download } from "../download.js";
import { ask, complain } from "../notices.js";
import { makeBackup, restoreBackup } from "./backup.js";

const ABOUT =
  "A browser can clear what it keeps. One file holds all your games and notes, hidden cards too, for safe keeping or for another device of yours.";

async function save() {
  download(
    `sackson-games-${new Date().toISOString().slice(0, 10)}.json`,
    "application/json",
    JSON.stringify(await makeBackup(), null, 2),
  );
}

/** @param {Blob} file */
async function restore(file) {
  const { added, known } = await restoreBackup(file);
  const games = (/** @type {number} */ count) => (count === 1 ? "1 game was" : `${count} games were`);
  const words = html(
    "p",
    {},
    `${games(added)} added. `,
    known > 0 && `${games(known)} here already. `,
    "Nothing was replaced.",
  );
  ask("Restored", [words], []);
  words.closest("dialog")?.addEventListener("close", () => location.reload());
}

export function keepingControls() {
  const chosen = () => {
    const [file] = input.files ?? [];
    if (file)
      restore(file)
        .catch(complain)
        .finally(() => (input.value = ""));
  };
  const input = html("input", { type: "file", hidden: true, change: chosen });
  const choose = () => document.body.appendChild(input).click();
  const buttons = [button("Save all games", () => save().catch(complain)), button("Restore games", choose)];
  return html(
    "section",
    { class: "column tight divided" },
    html("h2", {}, "Keep your games"),
    html("p", { class: "faint" }, ABOUT),
    html("div", { class: "row" }, buttons),
  );
}
