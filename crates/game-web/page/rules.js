import { html } from "./dom.js";

/**
 * A game's primer and rules page. The server makes the HTML from the game's own Markdown, and lets
 * no markup through.
 * @param {GameDetails} game
 */
export function rulesOf(game) {
  const page = new DOMParser().parseFromString(game.rules_html, "text/html");
  page.querySelector("h1")?.remove();
  return html("div", { class: "rules" }, game.primer && html("p", { class: "primer" }, game.primer), [...page.body.childNodes]);
}
