// Narrowing the games by how many play, and by their kind.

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

/** Each is kept in the address under its `key`, so that the browser's Back returns to the same list. */
const FACETS = [
  { key: "players", title: "Players", valuesOf: (/** @type {GameSummary} */ game) => playerCounts(game).map(String) },
  { key: "kind", title: "Kind", valuesOf: kindsOf },
];

/**
 * @param {GameSummary[]} games
 * @param {(shown: GameSummary[]) => void} narrowed It is also called at once.
 */
export function gameFilters(games, narrowed) {
  const query = here().details;
  const count = html("p", { class: "faint count", role: "status" });
  const facets = FACETS.map(({ key, title, valuesOf }) => {
    const values = [...new Set(games.flatMap(valuesOf))].sort((one, other) =>
      one.localeCompare(other, "en", { numeric: true }),
    );
    if (!values.includes(query.get(key) ?? "")) query.delete(key);
    const choose = (/** @type {string} */ value) => {
      if (value && value !== query.get(key)) query.set(key, value);
      else query.delete(key);
      history.replaceState(null, "", address("", "", query));
      update();
    };
    const buttons = ["", ...values].map((value) =>
      html("button", { type: "button", class: "small", value, click: () => choose(value) }, capitalize(value || "any")),
    );
    return {
      key,
      valuesOf,
      buttons,
      element: html("div", { class: "row", role: "group", "aria-label": title }, html("strong", {}, title), buttons),
    };
  });

  function update() {
    for (const { key, buttons } of facets) {
      for (const one of buttons) one.setAttribute("aria-pressed", String(one.value === (query.get(key) ?? "")));
    }
    const shown = games.filter((game) =>
      facets.every(({ key, valuesOf }) => !query.has(key) || valuesOf(game).includes(query.get(key) ?? "")),
    );
    count.textContent =
      shown.length === 0
        ? "No game is of that kind and for that many."
        : `${shown.length} game${shown.length === 1 ? "" : "s"}`;
    narrowed(shown);
  }

  update();
  return html(
    "div",
    { class: "filters" },
    facets.map((facet) => facet.element),
    count,
  );
}
