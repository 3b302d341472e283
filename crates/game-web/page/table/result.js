// The end of the game, over the board.

import { address } from "../addresses.js";
import { button, figure, html, redraw, swatch } from "../dom.js";
import { iconButton } from "../icons.js";
import { reviewAddress } from "../study/subject.js";
import { fullName, isSolitaire, ownSeat, playedSeat, sharesScreen } from "./context.js";

/** @param {State} state */
export function verdictOf(state) {
  const [seat, winners] = [sharesScreen(state) ? null : playedSeat(state), state.outcome?.winners ?? []];
  if (seat !== null && winners.includes(seat)) return "You win!";
  if (winners.length === 0 && !isSolitaire(state)) return "A draw.";
  return seat === null ? "The game is over." : "You lose.";
}

/**
 * Each seat's points, the most first. A solitaire's are on its seat.
 * @param {State} state
 */
function finalPoints(state) {
  const ranking = [...(state.outcome?.points ?? []).entries()].sort(([, one], [, other]) => other - one);
  const entries = ranking.map(([seat, score]) =>
    html("li", {}, swatch(state.view.seats, seat), `${fullName(state, seat)} `, html("strong", {}, figure(score))),
  );
  return entries.length > 1 && html("ol", { class: "final-points", "aria-label": "Points" }, entries);
}

export class Result {
  element = html("section", { class: "card result", "aria-label": "The result", hidden: true });
  /** Whether the person has put it away, to see the board. */
  isDismissed = false;

  /**
   * @param {(type: "rematch" | "next-level") => void} rematch
   * @param {() => void} changed
   */
  constructor(rematch, changed) {
    this.rematch = rematch;
    this.changed = changed;
  }

  get isShown() {
    return !this.element.hidden;
  }

  /**
   * @param {State} state
   * @param {boolean} isLookingBack
   */
  show(state, isLookingBack) {
    const { outcome } = state;
    this.isDismissed &&= outcome !== null;
    this.element.hidden = !outcome || this.isDismissed || isLookingBack;
    this.element.classList.toggle("won", verdictOf(state) === "You win!");
    const dismiss = () => {
      this.isDismissed = true;
      this.changed();
    };
    redraw(this.element, [this.isShown, outcome, state.you, state.rematch, state.rematch_offer], () =>
      this.isShown
        ? [
            html("h2", {}, verdictOf(state)),
            html("p", {}, outcome?.named),
            finalPoints(state),
            html("div", { class: "row" }, this.actions(state)),
            iconButton("close", "See the board", { click: dismiss }),
          ]
        : [],
    );
  }

  /** An offer of a rematch is answered where all requests are. @param {State} state */
  actions(state) {
    const belongs = state.you.host || state.you.seat !== null;
    const label = isSolitaire(state) ? "Play again" : "Rematch";
    return [
      belongs && !state.rematch && button(label, () => this.rematch("rematch"), "primary"),
      state.rematch &&
        !state.rematch_offer &&
        html(
          "a",
          { class: "button primary", href: address("t", state.rematch) },
          belongs ? "Go to the rematch" : "Watch the rematch",
        ),
      belongs && state.next_level !== null && button(`Try level ${state.next_level}`, () => this.rematch("next-level")),
      html("a", { class: "button", href: reviewAddress(state.table, ownSeat(state)) }, "Review"),
    ];
  }
}
