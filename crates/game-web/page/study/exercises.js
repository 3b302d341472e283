// The list of a game's lessons or puzzles.

import { button, html } from "../dom.js";

/**
 * @param {Exercise[]} exercises
 * @param {number[]} solved Their indices.
 * @param {(index: number) => void} select
 */
export function exerciseList(exercises, solved, select) {
  const titles = [...new Set(exercises.map(({ title }) => title))];
  const entry = (/** @type {[number, Exercise]} */ [index, { current }], /** @type {string} */ title) => {
    const one = button(`${index + 1}${title}${solved.includes(index) ? " ✓" : ""}`, () => select(index), "small");
    one.setAttribute("aria-pressed", String(current));
    return one;
  };
  // Puzzles of one length share a title, and so a row.
  if (titles.length === exercises.length)
    return [
      html(
        "div",
        { class: "column tight lessons" },
        [...exercises.entries()].map((one) => entry(one, `. ${one[1].title}`)),
      ),
    ];
  const alike = (/** @type {string} */ title) => [...exercises.entries()].filter(([, other]) => other.title === title);
  return titles.flatMap((title) => [
    html("h3", {}, title),
    html(
      "div",
      { class: "row" },
      alike(title).map((one) => entry(one, "")),
    ),
  ]);
}
