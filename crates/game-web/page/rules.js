import { address } from "./addresses.js";
import { picture } from "./board/scene.js";
import { capitalize, html, withCode } from "./dom.js";

const HOW_TO_MOVE =
  "Drag a marked piece, or tap it and then where it goes. A move of more steps asks for each in turn, and shows what it will do before you confirm it.";

/**
 * How a table departs from the rules as they are written.
 * @param {OptionInForce[]} options
 */
export function optionsInForce(options) {
  const lines = options.map(({ words }) => html("li", {}, withCode(words)));
  return (
    lines.length > 0 &&
    html("div", { class: "note in-force" }, html("strong", {}, "At this table"), html("ul", {}, lines))
  );
}

/** A position, or a move with the positions before and after it. @param {RulesBoard} figure */
function drawFigure({ view, move, after }) {
  const felt = (/** @type {View} */ shown, /** @type {Transfer[]} */ arrows) =>
    html("div", { class: "felt", "data-surface": shown.look.surface }, picture(shown, 400, 400, arrows));
  return html(
    "figure",
    {},
    felt(view, move?.transfers ?? []),
    after && felt(after, []),
    move && html("figcaption", { class: "faint" }, move.words),
  );
}

/**
 * A heading of the page, and what follows it up to the next.
 * @param {Document} page
 * @param {string} title
 */
function section(page, title) {
  const heading = [...page.querySelectorAll("h2")].find((one) => one.textContent === title);
  const parts = [];
  for (let part = heading?.nextElementSibling; part && !part.matches("h2"); part = part.nextElementSibling)
    parts.push(part);
  return { heading, parts };
}

/** An option by the name that the form for a new table has. @param {GameOption} option */
function optionInWords({ name, about, choices, default: usual }) {
  const meanings = (choices ?? [])
    .filter((choice) => choice.about)
    .map((choice) => html("li", {}, html("em", {}, choice.value), ": ", withCode(choice.about)));
  return html(
    "li",
    {},
    html("strong", {}, `${capitalize(name.replaceAll("-", " "))}. `),
    withCode(about),
    ` Usually ${usual}.`,
    meanings.length > 0 && html("ul", {}, meanings),
  );
}

/**
 * A game's primer and rules page, with drawn boards, and without what only a terminal needs. The
 * server makes the HTML from the game's own Markdown, and lets no markup through.
 * @param {GameDetails} game
 * @param {OptionInForce[]} options
 */
export function rulesOf(game, options = []) {
  const page = new DOMParser().parseFromString(game.rules_html, "text/html");
  page.querySelector("h1")?.remove();
  page.querySelectorAll("code.language-board").forEach((block, index) => {
    const figure = game.figures[index];
    if (figure) block.parentElement?.replaceWith(drawFigure(figure));
  });
  // A block that scrolls must be within reach of the keys.
  page.querySelectorAll("pre, table").forEach((block) => block.setAttribute("tabindex", "0"));
  const [settings, notation] = [section(page, "Options"), section(page, "Notation")];
  settings.parts.forEach((part) => part.remove());
  settings.heading?.after(
    html("p", {}, "You choose these when you start a table."),
    html("ul", {}, game.options.map(optionInWords)),
  );
  notation.heading?.replaceWith(
    html("details", {}, html("summary", {}, "How moves and positions are written"), notation.parts),
  );
  const learn = game.lessons > 0 && html("a", { href: address("learn", game.name) }, "Try it in the lessons.");
  const moving = html("p", {}, html("strong", {}, "To move: "), HOW_TO_MOVE, " ", learn);
  return html(
    "div",
    { class: "rules" },
    optionsInForce(options),
    game.primer && html("p", { class: "primer" }, game.primer),
    moving,
    [...page.body.childNodes],
  );
}
