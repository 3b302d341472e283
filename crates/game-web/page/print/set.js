// A set to print: the rules, then the board or the sheets, then what is cut out.

import { picture } from "../board/scene.js";
import { html, withCode } from "../dom.js";
import { cutOuts, otherNeeds } from "./cut-outs.js";
import { boardPages, scoreSheet, sheetPages } from "./sheets.js";

const BOARD_BLOCK = /<pre><code class="language-board">.*?<\/code><\/pre>/s;

/**
 * Without colour, the second of two seats is dark, unless one is black anyway.
 * @param {View} view
 * @returns {View}
 */
function inked(view) {
  const isPair = view.seats.length === 2 && view.seats.every(({ color }) => color !== "black");
  const dark = /** @type {Color} */ ("dark");
  return { ...view, seats: view.seats.map((seat, index) => (isPair && index ? { ...seat, color: dark } : seat)) };
}

/** @param {RulesBoard | null | undefined} board */
function figure(board) {
  if (!board) return null;
  const { view, move, after } = board;
  const pictures = [picture(inked(view), 340, 340, move?.transfers), after && picture(inked(after), 340, 340)];
  return html("figure", {}, html("div", {}, pictures), move && html("figcaption", {}, move.words));
}

/**
 * @param {PrintedSet} set
 * @param {(markup: string) => Node[]} parse For the rules, which are the game's own and let no other markup through.
 */
export function printedSet(set, parse) {
  const { title, inventors, citation, link, options_in_force, rules_html, figures, pieces } = set;
  const [start, blank] = [inked(set.start), inked(set.blank)];
  const text = rules_html.replace(/^<h1>.*?<\/h1>/, "").split(BOARD_BLOCK);
  const board = boardPages(title, blank, pieces.length > 0);
  const sheets = [...board.pages, ...sheetPages(title, blank)];
  const needsScore = start.points && start.seats.length > 1 && sheets.length === 0;
  const showsStart = figures.some((it) => it && !it.move && JSON.stringify(it.view) === JSON.stringify(set.start));
  const hasSetUp = !showsStart && start.grid?.rows.flat().some((place) => place?.tokens.length);
  const changes = options_in_force.map(({ words }) => html("li", {}, withCode(words)));
  return html(
    "div",
    { class: "printed letters" },
    html(
      "section",
      { class: "page" },
      html("h1", {}, title),
      html("p", { class: "credit" }, [inventors && `By ${inventors}`, citation, link].filter(Boolean).join(" · ")),
      changes.length > 0 &&
        html("div", { class: "changes" }, "This set differs from the rules below:", html("ul", {}, changes)),
      otherNeeds(pieces, blank, Boolean(needsScore)),
      html(
        "div",
        { class: "text" },
        hasSetUp && html("figure", { class: "set-up" }, picture(start, 340, 340), html("figcaption", {}, "The start.")),
        text.flatMap((part, index) => [...parse(part), figure(figures[index])]),
      ),
    ),
    sheets,
    needsScore && scoreSheet(title, start),
    cutOuts(title, pieces, blank, board.space),
  );
}
