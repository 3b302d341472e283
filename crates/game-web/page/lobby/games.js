// The first screen: the games, and the tables that this person has been at.

import { ON_SITE, address } from "../addresses.js";
import { picture } from "../board/scene.js";
import { button, html } from "../dom.js";
import { iconButton } from "../icons.js";
import { enterTable, listedTables, unlistTable } from "../memory.js";
import { ask, complain, warnOfRetry } from "../notices.js";
import { reviewAddress } from "../study/subject.js";
import { fetchGames, uploadRecord } from "../transport/host.js";
import { gameFilters, playerCounts } from "./filters.js";
import { learningLinks } from "./learning.js";
import { sourceOf } from "./source.js";

const FINISHED_LISTED = 3;
const WELCOME = ON_SITE
  ? "Play against the computer, alone, or with friends at this screen. Your games stay in this browser, and nobody needs an account."
  : "Choose a game and send your friends the link, or play alone or against the computer. Nobody needs an account.";

/** "2 players", "2–4 players" or "2 or 4 players". @param {GameSummary} game */
function playersInWords(game) {
  const counts = playerCounts(game);
  const [least, most] = [Math.min(...counts), Math.max(...counts)];
  if (most === 1) return "1 player";
  return `${counts.length > 2 && most - least + 1 === counts.length ? `${least}–${most}` : counts.join(" or ")} players`;
}

/** Drawing all the boards would take longer than all the rest of the screen. @param {GameSummary} game */
function lazyPicture(game) {
  const felt = html("div", { class: "felt" });
  const watcher = new IntersectionObserver(
    (changes) => {
      if (!changes.some(({ isIntersecting }) => isIntersecting)) return;
      watcher.disconnect();
      felt.append(picture(game.dealt ?? game.view, 460, 380));
    },
    { rootMargin: "200px" },
  );
  watcher.observe(felt);
  return felt;
}

/** The title's link covers the whole card, but for its other links. @param {GameSummary} game */
function gameCard(game) {
  return html(
    "article",
    { class: "card game" },
    lazyPicture(game),
    html("h2", {}, html("a", { href: address("new", game.name) }, game.title)),
    html("p", { class: "summary" }, game.summary),
    html("p", { class: "faint" }, [playersInWords(game), game.inventors].filter(Boolean).join(" · ")),
    game.demands && html("p", { class: "faint" }, game.demands),
    sourceOf(game),
    learningLinks(game, false),
  );
}

/** @param {GameSummary[]} games */
function picker(games) {
  const cards = new Map(games.map((game) => [game, gameCard(game)]));
  const list = html("div", { class: "cards" });
  const filters = gameFilters(games, (shown, byDate) => {
    const heading = (/** @type {GameSummary} */ { billing }, /** @type {number} */ index) =>
      !byDate && billing !== (shown[index - 1] ? shown[index - 1]?.billing : null)
        ? [html("p", { class: "shelf" }, billing ?? "More games")]
        : [];
    list.replaceChildren(...shown.flatMap((game, index) => [...heading(game, index), cards.get(game) ?? ""]));
  });
  return html("div", { class: "column picker" }, filters, list);
}

/** @typedef {ReturnType<typeof listedTables>[number]} Listed */

/** @param {Listed} table */
function tableCard(table) {
  const link = html(
    "a",
    { class: "card own-table", href: table.result ? reviewAddress(table.id, table.seat) : address("t", table.id) },
    html("strong", {}, table.title),
    html("span", {}, table.about),
    table.result && html("span", {}, table.result),
    html(
      "span",
      { class: "faint" },
      new Date(table.seen).toLocaleString([], { dateStyle: "medium", timeStyle: "short" }),
    ),
  );
  // Its spot stays, so that the next card does not slide under the pointer.
  /** @returns {void} */
  const hide = () => card.classList.add("removed");
  const unlist = () => {
    unlistTable(table.id);
    hide();
  };
  const erase = () => import("../site/store.js").then(({ deleteTable }) => deleteTable(table.id)).then(hide, complain);
  const askFirst = () =>
    ask("Delete this game?", [html("p", {}, "It is kept nowhere but in this browser.")], [["Delete", erase]]);
  const close = ON_SITE
    ? iconButton("close", "Delete this game", { click: askFirst })
    : iconButton("close", "Remove from this list", { click: unlist });
  const card = html("div", { class: "listed" }, link, close);
  return card;
}

/**
 * @param {string} title
 * @param {Listed[]} tables
 * @param {number} atFirst How many are shown until the person asks for all.
 */
function tableList(title, tables, atFirst = Infinity) {
  const cards = html("div", { class: "cards" }, tables.slice(0, atFirst).map(tableCard));
  const more = button(
    `Show all ${tables.length}`,
    () => {
      cards.append(...tables.slice(atFirst).map(tableCard));
      more.remove();
    },
    "quiet small",
  );
  return (
    tables.length > 0 &&
    html(
      "section",
      { class: "column" },
      html("div", { class: "row" }, html("h2", {}, title), tables.length > atFirst && more),
      cards,
    )
  );
}

function uploadControls() {
  const upload = () => {
    const [record] = input.files ?? [];
    if (record)
      uploadRecord(record)
        .then(enterTable, complain)
        .finally(() => (input.value = ""));
  };
  const input = html("input", { type: "file", hidden: true, change: upload });
  return [input, button("Open a record", () => input.click())];
}

/**
 * @param {HTMLElement} screen
 * @param {HTMLElement} masthead
 */
export async function showGames(screen, masthead) {
  const games = await fetchGames(warnOfRetry);
  const tables = listedTables();
  masthead.append(...uploadControls());
  screen.replaceChildren(
    html(
      "div",
      { class: "lobby column" },
      html("div", { class: "welcome" }, html("h1", {}, "Games from Sid Sackson’s table"), html("p", {}, WELCOME)),
      tableList(
        "Your unfinished games",
        tables.filter((table) => !table.result),
      ),
      tableList(
        "Your finished games",
        tables.filter((table) => table.result),
        FINISHED_LISTED,
      ),
      picker(games),
      ON_SITE && (await import("../site/keeping.js")).keepingControls(),
    ),
  );
}
