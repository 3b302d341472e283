// The first screen: the games, and the tables that this person has been at.

import { fetchGames, uploadRecord } from "../api.js";
import { picture } from "../board/scene.js";
import { button, html } from "../dom.js";
import { enterTable, ownTables } from "../memory.js";
import { complain } from "../notices.js";

const TABLES_LISTED = 8;

/** @param {GameSummary} game */
function gameCard(game) {
  return html(
    "a",
    { class: "card game", href: `/new/${game.name}` },
    html("div", { class: "felt" }, picture(game.view, 520, 380)),
    html("h2", {}, game.title),
    html("p", {}, game.summary),
    html("p", { class: "faint" }, [`${game.view.seats.length} players`, game.inventors].filter(Boolean).join(" · ")),
  );
}

function tableList() {
  const links = ownTables().slice(0, TABLES_LISTED).map((table) =>
    html(
      "a",
      { class: "card own-table", href: `/t/${table.id}` },
      html("strong", {}, table.title),
      html("span", {}, table.about),
      html("span", { class: "faint" }, new Date(table.seen).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })),
    ),
  );
  return links.length > 0 && html("section", { class: "column" }, html("h2", {}, "Your tables"), html("div", { class: "cards" }, links));
}

function uploadControls() {
  const upload = () => {
    const [record] = input.files ?? [];
    if (record) uploadRecord(record).then(enterTable, complain).finally(() => (input.value = ""));
  };
  const input = html("input", { type: "file", hidden: true, change: upload });
  return [input, button("Open a record", () => input.click())];
}

/**
 * @param {HTMLElement} screen
 * @param {HTMLElement} toolbar
 */
export async function showGames(screen, toolbar) {
  const games = await fetchGames();
  toolbar.append(...uploadControls());
  screen.replaceChildren(
    html(
      "div",
      { class: "lobby column" },
      html(
        "div",
        { class: "welcome" },
        html("h1", {}, "Games from Sid Sackson’s table"),
        html("p", {}, "Choose a game and send your friends the link, or play against the computer. Nobody needs an account."),
      ),
      tableList(),
      html("div", { class: "cards" }, games.map(gameCard)),
    ),
  );
}
