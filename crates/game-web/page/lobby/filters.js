// Searching the games, narrowing them by how many play, their kind and their difficulty, and sorting them.

import { address, here } from "../addresses.js";
import { capitalize, html } from "../dom.js";

/** @param {GameSummary} game */
export function playerCounts({ players, view }) {
  return players?.length ? players : [view.seats.length];
}

/** @param {GameSummary} game */
function kindsOf(game) {
  const { genres = [] } = game;
  return genres.length === 0 && playerCounts(game).join() === "1" ? ["solitaire"] : genres;
}

const DIFFICULTIES = ["easy", "moderate", "hard"];

/** Each is kept in the address under its `key`, so that the browser's Back returns to the same list. */
const FACETS = [
  { key: "players", title: "Players", valuesOf: (/** @type {GameSummary} */ game) => playerCounts(game).map(String) },
  { key: "kind", title: "Kind", valuesOf: kindsOf },
  {
    key: "rules",
    title: "Rules",
    valuesOf: (/** @type {GameSummary} */ { difficulty }) => (difficulty ? [difficulty] : []),
  },
];

/**
 * @param {string} one
 * @param {string} other
 */
function inOrder(one, other) {
  return DIFFICULTIES.indexOf(one) - DIFFICULTIES.indexOf(other) || one.localeCompare(other, "en", { numeric: true });
}

/**
 * @param {GameSummary} game
 * @param {string} search
 */
function isFound({ title, name, inventors, summary }, search) {
  const text = [title, name, inventors, summary].join(" ").toLowerCase();
  return search
    .toLowerCase()
    .replaceAll("’", "'")
    .split(/\s+/)
    .every((word) => text.includes(word));
}

/**
 * @param {GameSummary[]} games
 * @param {(shown: GameSummary[], byDate: boolean) => void} narrowed It is also called at once.
 */
export function gameFilters(games, narrowed) {
  const query = here().details;
  const count = html("p", { class: "faint count", role: "status" });
  const set = (/** @type {string} */ key, /** @type {string} */ value) => {
    if (value) query.set(key, value);
    else query.delete(key);
    history.replaceState(null, "", address("", "", query));
    update();
  };
  const toggle = (/** @type {string} */ key, /** @type {string} */ value, label = capitalize(value || "any")) =>
    html(
      "button",
      {
        type: "button",
        class: "small",
        name: key,
        value,
        click: () => set(key, value === query.get(key) ? "" : value),
      },
      label,
    );
  const facets = FACETS.map(({ key, title, valuesOf }) => {
    const values = [...new Set(games.flatMap(valuesOf))].sort(inOrder);
    if (!values.includes(query.get(key) ?? "")) query.delete(key);
    const buttons = ["", ...values].map((value) => toggle(key, value));
    return html("div", { class: "row", role: "group", "aria-label": title }, html("strong", {}, title), buttons);
  });
  /** @type {HTMLInputElement} */
  const search = html("input", {
    type: "search",
    placeholder: "Search",
    "aria-label": "Search the games",
    maxlength: 60,
    value: query.get("search") ?? "",
    input: () => set("search", search.value),
  });
  const narrowing = html("div", { class: "facets-row" }, facets, toggle("order", "date", "Oldest first"));
  const setOpen = (/** @type {boolean} */ open) => {
    narrowing.classList.toggle("open", open);
    opener.setAttribute("aria-expanded", String(open));
  };
  // Only a phone shows this, and hides the rest until it is pressed.
  const opener = html(
    "button",
    { type: "button", class: "opener", click: () => setOpen(!narrowing.matches(".open")) },
    "Filter",
  );
  setOpen(FACETS.some(({ key }) => query.has(key)) || query.has("order"));
  const element = html("div", { class: "filters" }, search, opener, narrowing, count);

  function update() {
    for (const one of narrowing.querySelectorAll("button"))
      one.setAttribute("aria-pressed", String(one.value === (query.get(one.name) ?? "")));
    const shown = games.filter(
      (game) =>
        isFound(game, search.value) &&
        FACETS.every(({ key, valuesOf }) => !query.has(key) || valuesOf(game).includes(query.get(key) ?? "")),
    );
    const [byDate, dateOf] = [
      query.get("order") === "date",
      (/** @type {GameSummary} */ game) => game.source.date_number ?? Number.MAX_VALUE,
    ];
    count.textContent =
      shown.length === 0 ? "No game fits all of that." : `${shown.length} game${shown.length === 1 ? "" : "s"}`;
    narrowed(byDate ? shown.sort((one, other) => dateOf(one) - dateOf(other)) : shown, byDate);
  }

  update();
  return element;
}
