// The first screen: the games, and the tables that this person has been at.

import { ON_SITE, address } from "../addresses.js";
import { picture } from "../board/scene.js";
import { button, html } from "../dom.js";
import { enterTable } from "../memory.js";
import { complain, warnOfRetry } from "../notices.js";
import { fetchGames, uploadRecord } from "../transport/host.js";
import { gameFilters, playerCounts } from "./filters.js";
import { learningLinks } from "./learning.js";
import { ownTables } from "./own-tables.js";
import { playButton } from "./quick-start.js";
import { sourceOf } from "./source.js";

const WELCOME = ON_SITE
  ? "Play the computer, or friends at this screen or by link. Your games stay in this browser."
  : "Play the computer, or send your friends a link. Nobody needs an account.";

/** "2 players", "2–4 players" or "2 or 4 players". @param {GameSummary} game */
function playersInWords(game) {
  const counts = playerCounts(game);
  const [least, most] = [Math.min(...counts), Math.max(...counts)];
  if (most === 1) return "1 player";
  return `${counts.length > 2 && most - least + 1 === counts.length ? `${least}–${most}` : counts.join(" or ")} players`;
}

/** Drawing all the boards would take longer than all the rest of the screen. @param {GameSummary} game */
function lazyPicture(game) {
  const felt = html("div", { class: "felt", "data-surface": game.view.look.surface });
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
    html("div", { class: "row learning" }, playButton(game, "Play", "small"), learningLinks(game, false)),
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
  const { going, finished } = ownTables();
  const first = games.find((game) => game.is_for_newcomers) ?? games[0];
  masthead.append(...uploadControls());
  screen.replaceChildren(
    html(
      "div",
      { class: "lobby column" },
      going,
      html(
        "div",
        { class: "hero" },
        html("div", { class: "welcome" }, html("h1", {}, "Games from Sid Sackson’s table"), html("p", {}, WELCOME)),
        first && playButton(first, `Play ${first.title}`, "large"),
      ),
      finished,
      picker(games),
      ON_SITE && (await import("../site/keeping.js")).keepingControls(),
    ),
  );
}
