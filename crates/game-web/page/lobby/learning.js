// The ways to get better at a game.

import { address } from "../addresses.js";
import { html } from "../dom.js";

/**
 * @param {GameSummary} game
 * @param {boolean} inFull Or else there is room only for the first two, in few words.
 */
export function learningLinks({ name, title, lessons, puzzles }, inFull) {
  const link = (/** @type {string} */ route, /** @type {string} */ label) =>
    html(
      "a",
      {
        class: `button ${inFull ? "" : "small"}`,
        href: address(route, name),
        "aria-label": !inFull && `${label}: ${title}`,
      },
      label,
    );
  return html(
    "div",
    { class: "row learning" },
    lessons > 0 && link("learn", inFull ? "Learn in five minutes" : "Learn"),
    puzzles > 0 && link("puzzles", "Puzzles"),
    inFull && link("analyse", "Analysis board"),
  );
}
