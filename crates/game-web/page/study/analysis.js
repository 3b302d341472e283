// Beside a game under review: the plot, the turning points, the best lines, the moves and a note.

import { button, capitalize, html, redraw, swatch } from "../dom.js";
import { plot } from "./plot.js";

/** @typedef {(message: Message) => unknown} Send */

const LONGEST_NOTE = 1000;
/** @type {Record<string, string>} */
const SIGNS = { blunder: "??", mistake: "?", doubtful: "?!" };

export class AnalysisPanel {
  chances = html("section", { class: "column tight" });
  turningPoints = html("section", { class: "column tight" });
  lines = html("section", { class: "column tight best-lines" });
  moves = html("section", { class: "column tight" });
  note = html("input", { type: "text", maxlength: LONGEST_NOTE, placeholder: "A note on this move", "aria-label": "Note" });
  remove = button("Delete this line", () => this.send({ type: "delete" }), "quiet small");
  form = html("form", { class: "joined", submit: (event) => this.keepNote(event) }, this.note, html("button", { type: "submit" }, "Keep"));
  element = html("div", { class: "column" }, this.chances, this.turningPoints, this.lines, this.moves, this.form, this.remove);
  /** @type {number | null} The position that the note's field was filled for. */
  noted = null;

  /** @param {Send} send */
  constructor(send) {
    this.send = send;
  }

  /** @param {SubmitEvent} event */
  keepNote(event) {
    event.preventDefault();
    this.send({ type: "note", text: this.note.value });
  }

  /**
   * @param {ReviewState} review
   * @param {BoardState} state
   */
  show(review, { view: { seats }, seats: sitters }) {
    const { moves, node, lines, left } = review;
    const go = (/** @type {number} */ node) => this.send({ type: "go", node });
    const faults = moves.filter((move) => move.turning_point);
    this.chances.hidden = left === 0 && review.first_chances.length === 0;
    this.turningPoints.hidden = faults.length === 0;
    this.lines.hidden = review.movers.length === 0;
    this.moves.hidden = moves.length === 0;
    this.form.hidden = review.note === null;
    this.remove.hidden = !review.in_variation;
    if (this.noted !== node) [this.noted, this.note.value] = [node, review.note ?? ""];
    redraw(this.chances, [node, left, moves.length], () => (this.chances.hidden ? [] : plot(review, seats, go)));
    redraw(this.turningPoints, [faults, node], () => [
      html("h3", {}, "Turning points"),
      html("div", { class: "row" }, faults.map((move) => moveButton(move, node, go, [swatch(seats, move.seat), `${move.number} ${capitalize(move.verdict ?? "")}`]))),
    ]);
    redraw(this.lines, [lines, node], () => [html("h3", {}, `Best lines for ${seats[sitters.findIndex((one) => one.awaited)]?.name}${lines ? "" : "…"}`), ...(lines ?? []).map((line) => this.lineButton(line, node))]);
    redraw(this.moves, [moves.map(({ node, move, verdict, note }) => [node, move, verdict, note]), node], () => [html("h3", {}, "Moves"), moveList(moves, node, go)]);
  }

  /**
   * @param {BestLine} line
   * @param {number} node
   */
  lineButton({ words, moves }, node) {
    const click = () => this.send({ type: "follow", node, moves });
    return html("button", { type: "button", class: "small best-line", click }, html("strong", {}, capitalize(words)), html("span", {}, moves.join("  ")));
  }
}

/**
 * @param {ListedMove} move
 * @param {number} current
 * @param {(node: number) => void} go
 * @param {import("../dom.js").Child[]} label
 */
function moveButton({ node, verdict }, current, go, label) {
  return html("button", { type: "button", class: `move ${verdict ?? ""}`, "aria-current": node === current && "step", "data-key": node, click: () => go(node) }, label);
}

/**
 * Each variation is a block within the line that it leaves.
 * @param {ListedMove[]} moves
 * @param {number} current
 * @param {(node: number) => void} go
 */
function moveList(moves, current, go) {
  const list = html("div", { class: "moves" });
  const open = [list];
  moves.forEach((move, index) => {
    open.length = Math.min(open.length, move.depth + 1);
    while (open.length <= move.depth) open.push((open.at(-1) ?? list).appendChild(html("div", { class: "variation" })));
    const needsNumber = !move.number.endsWith("...") || moves[index - 1]?.depth !== move.depth;
    const label = [needsNumber && html("span", { class: "faint" }, `${move.number} `), move.move, SIGNS[move.verdict ?? ""]];
    open.at(-1)?.append(moveButton(move, current, go, label), " ", move.note && html("em", {}, `${move.note} `));
  });
  return list;
}
