// The screen for a link that shows a game as a spectator saw it.

import { address } from "../addresses.js";
import { picture } from "../board/scene.js";
import { capitalize, figure, html, swatch } from "../dom.js";

const WIDEST = 400;
const MARGINS = 64;

/**
 * Throws if the link's sender has made up something that is no view.
 * @param {Sight} sight
 */
export function sightScreen({ title, players, view, story }) {
  const seats = view.seats.map(({ name }, seat) => {
    const points = view.points ? ` · ${figure(view.points[seat] ?? 0)}` : "";
    return html("p", {}, swatch(view.seats, seat), `${capitalize(name)}: ${players[seat]}${points}`);
  });
  const lines = story.map((line) => html("li", {}, line)).reverse();
  const about = "This is what a spectator saw when the link was made. It does not follow the game.";
  return html(
    "div",
    { class: "lobby column new-table sight" },
    html(
      "div",
      { class: "welcome" },
      html("h1", {}, title),
      html("p", {}, about, " ", html("a", { href: address() }, "Choose a game")),
    ),
    html(
      "div",
      { class: "column" },
      html("h2", {}, view.status),
      html(
        "div",
        { class: "felt", "data-surface": view.look?.surface },
        picture(view, Math.min(WIDEST, innerWidth - MARGINS), 420),
      ),
      html("div", {}, seats),
    ),
    html(
      "section",
      { class: "column tight" },
      html("h2", {}, "The story, latest first"),
      html("ul", { class: "story" }, lines),
    ),
  );
}
