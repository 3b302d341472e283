// The ways to get better at a game.

import { address } from "../addresses.js";
import { html } from "../dom.js";

/**
 * @param {GameSummary} game
 * @param {boolean} inFull Or else they are for a card, in few words.
 */
export function learningLinks({ name, title, lessons, puzzles, view }, inFull) {
  const link = (/** @type {string} */ route, /** @type {string} */ label) =>
    html(
      "a",
      {
        class: `button ${inFull ? "" : "small quiet"} to-${route}`,
        href: address(route, name),
        "aria-label": !inFull && `${label}: ${title}`,
      },
      label,
    );
  return [
    !inFull && link("new", view.seats.length > 1 ? "With friends" : "Rules"),
    lessons > 0 && link("learn", inFull ? "Learn in five minutes" : "Learn"),
    puzzles > 0 && link("puzzles", "Puzzles"),
    inFull && link("analyse", "Analysis board"),
  ];
}
