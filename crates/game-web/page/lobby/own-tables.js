// The tables that this person has been at, with those that wait for them first.

import { ON_SITE, address } from "../addresses.js";
import { callBack, setTitle } from "../attention.js";
import { button, capitalize, html, redraw } from "../dom.js";
import { iconButton } from "../icons.js";
import { listedTables, recallTable, rememberTable, unlistTable } from "../memory.js";
import { ask, complain } from "../notices.js";
import { reviewAddress } from "../study/subject.js";
import { fetchNews } from "../transport/host.js";

/** @typedef {ReturnType<typeof listedTables>[number]} Listed */

const FINISHED_LISTED = 3;
const ASK_EVERY_MS = 15000;
const MOST_ASKED_ABOUT = 40;
/** For so long after its last visit, a finished game may yet bring talk or a rematch. */
const AFTERMATH_MS = 7 * 24 * 60 * 60 * 1000;

/** @param {Listed} table */
function wantsAttention({ waiting, unread }) {
  return Boolean(waiting || unread);
}

/** @param {Listed} table */
function tableCard(table) {
  const isDone = table.result && !wantsAttention(table);
  const link = html(
    "a",
    { class: "card own-table", href: isDone ? reviewAddress(table.id, table.seat) : address("t", table.id) },
    html("strong", {}, table.title),
    html("span", {}, table.about),
    table.result && html("span", {}, table.result),
    html(
      "span",
      { class: "row" },
      table.waiting && html("span", { class: "tag waiting" }, table.waiting),
      Boolean(table.unread) && html("span", { class: "tag" }, `${table.unread} unread`),
      html(
        "span",
        { class: "faint" },
        new Date(table.seen).toLocaleString([], { dateStyle: "medium", timeStyle: "short" }),
      ),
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
  const showAll = () => {
    cards.append(...tables.slice(atFirst).map(tableCard));
    more.remove();
  };
  const more = button(`Show all ${tables.length}`, showAll, "quiet small");
  const heading = html("div", { class: "row" }, html("h2", {}, title), tables.length > atFirst && more);
  return tables.length > 0 && html("section", { class: "column tight" }, heading, cards);
}

/** Brings what is remembered of a table up to date. @param {Listed} table */
async function askAbout(table) {
  const { id, token, title = "", seat } = table;
  const news = await fetchNews(id).catch((error) => (error.cause === "not-found" ? unlistTable(id) : undefined));
  if (!news) return;
  const isSeated = typeof seat === "number";
  const isAsked = isSeated && news.to_answer.includes(seat);
  const asking = news.phase === "over" ? "Rematch offered" : news.phase === "waiting" ? "Your rematch" : "Your answer";
  const waiting = isSeated && news.to_move.includes(seat) ? "Your move" : isAsked ? asking : "";
  const talk = news.talk.reduce((sum, count, speaker) => (speaker === seat ? sum : sum + count), 0);
  const unread = isSeated ? Math.max(0, talk - (recallTable(id)?.heard ?? talk)) : 0;
  const about = news.players.map(capitalize).join(", ");
  rememberTable(id, { token, waiting, unread, about, result: news.result ?? undefined });
  if (waiting && waiting !== table.waiting) callBack(title, waiting, address("t", id));
  else if (unread > (table.unread ?? 0)) callBack(title, "There is new talk.", address("t", id));
  if (news.rematch && isSeated && news.to_answer.length === 0 && recallTable(news.rematch)?.seen === undefined) {
    const next = { token, title, about, seat: (seat + 1) % news.players.length, heard: 0, seen: Date.now() };
    rememberTable(news.rematch, next);
    await askAbout({ ...next, id: news.rematch });
  }
}

/** Gives the lists of games in play and of finished ones, which keep themselves up to date. */
export function ownTables() {
  const [going, finished] = [html("div", { class: "column own-tables" }), html("div", { class: "column own-tables" })];
  const show = () => {
    const tables = listedTables();
    const [urgent, others] = [tables.filter(wantsAttention), tables.filter((table) => !wantsAttention(table))];
    const [unfinished, done] = [others.filter(({ result }) => !result), others.filter(({ result }) => result)];
    const waiting = urgent.filter((table) => table.waiting).length;
    const unread = urgent.reduce((sum, table) => sum + (table.unread ?? 0), 0);
    setTitle(waiting > 0 && (waiting === 1 ? "A game waits for you" : `${waiting} games wait for you`), unread);
    redraw(going, [urgent, unfinished], () => [
      tableList("Waiting for you", urgent),
      tableList("Your unfinished games", unfinished),
    ]);
    redraw(finished, done, () => [tableList("Your finished games", done, FINISHED_LISTED)]);
  };
  const keepAsking = async () => {
    const isAlive = (/** @type {Listed} */ table) =>
      !table.result || table.waiting || Date.now() - table.seen < AFTERMATH_MS;
    await Promise.all(listedTables().filter(isAlive).slice(0, MOST_ASKED_ABOUT).map(askAbout));
    show();
    setTimeout(keepAsking, ASK_EVERY_MS);
  };
  show();
  if (!ON_SITE) keepAsking();
  return { going, finished };
}
