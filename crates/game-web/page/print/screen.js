// The screen that shows a set, and prints it.

import { address, here } from "../addresses.js";
import { button, html } from "../dom.js";
import { warnOfRetry } from "../notices.js";
import { fetchPrintedSet } from "../transport/host.js";
import { printedSet } from "./set.js";

/**
 * @param {HTMLElement} screen
 * @param {string} game
 */
export async function showPrintedSet(screen, game) {
  const set = await fetchPrintedSet(game, Object.fromEntries(here().details), warnOfRetry);
  const parse = (/** @type {string} */ markup) => [
    ...new DOMParser().parseFromString(markup, "text/html").body.childNodes,
  ];
  document.title = `${set.title} · Sackson`;
  screen.replaceChildren(
    html(
      "div",
      { class: "row print-bar" },
      button("Print", () => print(), "primary large"),
      html("a", { class: "button quiet", href: address("new", game) }, "Play it here"),
      html("p", { class: "faint" }, "It fits A4 and Letter. Print it at full size, and on one side."),
    ),
    html(
      "div",
      { class: "print-preview", tabindex: 0, role: "group", "aria-label": "The set" },
      printedSet(set, parse),
    ),
  );
}
