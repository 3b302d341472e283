// The seats' moves as a numbered list, and a field in which to type one.

import { html, swatch } from "../dom.js";

/** Older moves are in the record. */
const ROUNDS_KEPT = 1000;
const LONGEST_MOVE = 200;

export class MoveList {
  preface = html("div", { class: "preface column tight" });
  rounds = html("ol", { class: "move-list", "aria-label": "Moves" });
  scroller = html(
    "div",
    { class: "scroller", tabindex: 0, role: "group", "aria-label": "The game so far" },
    this.preface,
    this.rounds,
  );
  input = html("input", {
    type: "text",
    maxlength: LONGEST_MOVE,
    placeholder: "Type a move",
    "aria-label": "Type a move",
    autocomplete: "off",
    autocapitalize: "none",
    spellcheck: "false",
  });
  form = html("form", { class: "joined" }, this.input, html("button", { type: "submit" }, "Move"));
  element = html("div", { class: "story-panel" }, this.scroller, this.form);
  number = 0;
  /** The seat that moved last. A round ends when the turn comes round to an earlier one. */
  mover = Infinity;

  /**
   * @param {(moves: number) => void} lookAt
   * @param {(text: string) => Promise<boolean>} type Gives whether it is a move.
   */
  constructor(lookAt, type) {
    this.lookAt = lookAt;
    this.form.addEventListener("submit", async (event) => {
      event.preventDefault();
      const text = this.input.value.trim();
      if ((await type(text)) && this.input.value.trim() === text) this.input.value = "";
    });
    new ResizeObserver(() => this.rounds.querySelector("[aria-current]") || this.toEnd()).observe(this.scroller);
  }

  /** @param {State} state */
  add({ story, view, you, phase }) {
    this.form.hidden = you.seat === null || phase !== "playing";
    if (story.whole) {
      this.rounds.replaceChildren();
      [this.number, this.mover] = [0, Infinity];
    }
    const moves = story.lines.filter(({ kind, seat }) => kind === "move" && seat !== null);
    for (const { seat, named, move, moves: count } of moves) {
      if ((seat ?? 0) < this.mover || view.seats.length === 1)
        this.rounds.append(
          html(
            "li",
            {},
            html("span", { class: "faint number" }, `${++this.number}.`),
            html("span", { class: "round" }),
          ),
        );
      this.mover = seat ?? 0;
      const attributes = {
        type: "button",
        title: named,
        tabindex: -1,
        "data-moves": count,
        click: () => this.lookAt(count),
      };
      this.rounds.lastElementChild?.lastElementChild?.append(
        html("button", attributes, swatch(view.seats, seat), move),
      );
    }
    while (this.rounds.children.length > ROUNDS_KEPT) this.rounds.firstChild?.remove();
    if (moves.length > 0 && !this.rounds.querySelector("[aria-current]")) this.toEnd();
  }

  /** @param {number | undefined} moves How many are on the board, if that shows an earlier position. */
  highlight(moves) {
    const before = this.rounds.querySelector("[aria-current]");
    const all = moves === undefined ? [] : [...this.rounds.querySelectorAll("button")];
    const move = all.findLast((one) => Number(one.dataset.moves) <= (moves ?? 0)) ?? null;
    if (move === before) return;
    before?.removeAttribute("aria-current");
    move?.setAttribute("aria-current", "step");
    if (moves === undefined) this.toEnd();
    else move?.scrollIntoView({ block: "nearest" });
  }

  toEnd() {
    this.scroller.scrollTop = this.scroller.scrollHeight;
  }
}
