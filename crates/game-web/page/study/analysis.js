// Beside a game under review: the plot, the turning points, the best lines, the moves and a note.

import { button, capitalize, html, redraw, swatch } from "../dom.js";
import { complain } from "../notices.js";
import { playerName, plot } from "./plot.js";

/** @typedef {(message: Message) => unknown} Send */

const LONGEST_NOTE = 1000;
/** @type {Record<string, string>} */
const SIGNS = { blunder: "??", mistake: "?", doubtful: "?!" };

export class AnalysisPanel {
  chances = html("div", { class: "chances", hidden: true });
  summary = html("table", { class: "summary-table" });
  turningPoints = html("section", { class: "column tight" });
  lines = html("section", { class: "column tight best-lines" });
  moves = html("div");
  note = html("input", {
    type: "text",
    maxlength: LONGEST_NOTE,
    placeholder: "A note on this move",
    "aria-label": "Note",
  });
  remove = button("Delete this line", () => this.send({ type: "delete" }), "quiet small");
  form = html(
    "form",
    { class: "joined", submit: (event) => (event.preventDefault(), this.keepNote()) },
    this.note,
    html("button", { type: "submit" }, "Keep"),
  );
  element = html(
    "div",
    { class: "column" },
    this.moves,
    this.summary,
    this.turningPoints,
    this.lines,
    this.form,
    this.remove,
  );
  /** @type {ListedMove | undefined} The move that the note's field was filled for. */
  noted;
  /** @type {number | undefined} The node that the list of moves was last scrolled to. */
  scrolledTo;
  /** Whether the field has words that the coach has not been sent. */
  isTyped = false;
  /** @type {Promise<unknown> | null} A note that is on its way. */
  keeping = null;

  /**
   * @param {Send} send
   * @param {(message: Message) => Promise<unknown>} request Sends at once, and rejects with a refusal.
   */
  constructor(send, request) {
    this.send = send;
    this.request = request;
    this.note.addEventListener("input", () => (this.isTyped = true));
    document.addEventListener("visibilitychange", () => this.keepNote());
    addEventListener("beforeunload", (event) => (this.isTyped || this.keeping) && event.preventDefault());
  }

  /** Keeps what has been typed, if anything. Gives whether nothing is left unkept. */
  async keepNote() {
    if (this.isTyped) {
      this.isTyped = false;
      const fail = (/** @type {unknown} */ error) => {
        this.isTyped = true;
        complain(error);
      };
      this.keeping = this.request({ type: "note", text: this.note.value })
        .catch(fail)
        .finally(() => (this.keeping = null));
    }
    await this.keeping;
    return !this.isTyped;
  }

  /**
   * The board can move by itself, as when the review ends. A note stays with the move that it was typed for.
   * @param {ReviewState} review
   */
  followWithNote({ moves, node, note }) {
    const typedOn = this.isTyped && sameMove(moves, this.noted);
    if (typedOn && typedOn.node !== node) return void this.goBack(typedOn.node, node).catch(complain);
    if (!this.isTyped && (!this.keeping || this.noted?.node !== node)) this.note.value = note ?? "";
    this.noted = moves.find((move) => move.node === node);
  }

  /**
   * @param {number} noted
   * @param {number} onward Where to go once the note is kept, unless it is still being typed.
   */
  async goBack(noted, onward) {
    await this.request({ type: "go", node: noted });
    if (document.activeElement !== this.note) await this.send({ type: "go", node: onward });
  }

  /**
   * @param {ReviewState} review
   * @param {BoardState} state
   */
  show(review, { view: { seats }, seats: sitters }) {
    const { moves, node, lines, left } = review;
    const go = (/** @type {number} */ node) => this.send({ type: "go", node });
    const scrolled = this.moves.firstElementChild?.scrollTop ?? 0;
    const faults = moves.filter((move) => move.turning_point);
    this.chances.hidden = left === 0 && review.first_chances.length === 0;
    this.turningPoints.hidden = faults.length === 0;
    this.lines.hidden = review.movers.length === 0;
    this.moves.hidden = moves.length === 0;
    this.form.hidden = review.note === null;
    this.remove.hidden = !review.in_variation;
    this.followWithNote(review);
    redraw(this.chances, [node, left, moves.length], () => (this.chances.hidden ? [] : plot(review, seats, go)));
    this.summary.hidden = review.summaries.length === 0;
    redraw(this.summary, review.summaries, () => summaryRows(review, seats));
    redraw(this.turningPoints, [faults, node], () => [
      html("h3", {}, "Turning points"),
      html(
        "div",
        { class: "row" },
        faults.map((move) =>
          moveButton(move, node, go, [swatch(seats, move.seat), `${move.number} ${capitalize(move.verdict ?? "")}`]),
        ),
      ),
    ]);
    redraw(this.lines, [lines, node], () => [
      html("h3", {}, `Best lines for ${seats[sitters.findIndex((one) => one.awaited)]?.name}${lines ? "" : "…"}`),
      ...(lines ?? []).map((line) => this.lineButton(line, node)),
    ]);
    redraw(this.moves, [moves.map(({ node, move, verdict, note }) => [node, move, verdict, note]), node], () => [
      moveList(moves, node, go),
    ]);
    const [list, current] = [this.moves.firstElementChild, this.moves.querySelector("[aria-current]")];
    if (list && current instanceof HTMLElement && node !== this.scrolledTo)
      list.scrollTop = current.offsetTop - list.clientHeight / 2;
    else if (list) list.scrollTop = scrolled;
    this.scrolledTo = node;
  }

  /**
   * @param {BestLine} line
   * @param {number} node
   */
  lineButton({ words, moves }, node) {
    const click = () => this.send({ type: "follow", node, moves });
    return html(
      "button",
      { type: "button", class: "small best-line", click },
      html("strong", {}, capitalize(words)),
      html("span", {}, moves[0]),
      moves.length > 1 && html("span", { class: "faint" }, "Step through ›"),
    );
  }
}

/**
 * @param {ReviewState} review
 * @param {SeatInfo[]} seats
 */
function summaryRows(review, seats) {
  const headings = ["Player", "Best", "Doubtful", "Mistakes", "Blunders"].map((words) =>
    html("th", { scope: "col" }, words),
  );
  const rows = review.summaries.map(({ best, moves, doubtful, mistakes, blunders }, seat) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, swatch(seats, seat), playerName(review, seats, seat)),
      [`${best}/${moves}`, doubtful, mistakes, blunders].map((count) => html("td", {}, String(count))),
    ),
  );
  return [html("thead", {}, html("tr", {}, headings)), html("tbody", {}, rows)];
}

/**
 * Finds a move again. A coach that is opened anew may give the nodes of variations other numbers.
 * @param {ListedMove[]} moves
 * @param {ListedMove} [wanted]
 */
export function sameMove(moves, wanted) {
  const alike = moves.filter(({ number, move }) => number === wanted?.number && move === wanted.move);
  return alike.find(({ node }) => node === wanted?.node) ?? alike[0];
}

/**
 * @param {ListedMove} move
 * @param {number} current
 * @param {(node: number) => void} go
 * @param {import("../dom.js").Child[]} label
 */
function moveButton({ node, verdict }, current, go, label) {
  return html(
    "button",
    {
      type: "button",
      class: `move ${verdict ?? ""}`,
      "aria-current": node === current && "step",
      "data-key": node,
      click: () => go(node),
    },
    label,
  );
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
    const label = [
      needsNumber && html("span", { class: "faint" }, `${move.number} `),
      move.move,
      SIGNS[move.verdict ?? ""],
    ];
    open.at(-1)?.append(moveButton(move, current, go, label), " ", move.note && html("em", {}, `${move.note} `));
  });
  return list;
}
