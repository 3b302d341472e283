// What has just happened, for someone whose eyes are on the board.

import { html, redraw, swatch } from "../dom.js";
import { notify } from "../notices.js";
import { isOut, sharesScreen } from "./context.js";

const LINES_SHOWN = 3;

/**
 * @param {StoryLine} line
 * @param {State} state
 */
function concernsYou({ to, seat }, { you }) {
  return to !== null && to === you.seat && seat !== you.seat;
}

/**
 * Whether a line must not be missed.
 * @param {StoryLine} line
 * @param {State} state
 */
function isNews(line, state) {
  const isHeard = (line.kind === "talk" || line.kind === "betrayal") && line.seat !== state.you.seat;
  return isHeard || concernsYou(line, state);
}

/**
 * Gives a notice of what concerns this person, and of other news if the story is out of sight.
 * @param {State} state
 * @param {State} before
 * @param {boolean} storyInSight
 */
export function announce(state, before, storyInSight) {
  const lines = state.story.whole ? [] : state.story.lines;
  // An offer that is still open has a spot of its own.
  const isOffer = (/** @type {StoryLine} */ line) =>
    line.kind === "deal" &&
    state.deals?.pending.some(
      ({ offer, from, to }) =>
        from === line.seat && to === line.to && !before.deals?.pending.some((old) => old.offer === offer),
    );
  const personal = lines.findLast((line) => concernsYou(line, state) && !isOffer(line));
  const general = lines.findLast((line) => isNews(line, state) && !concernsYou(line, state));
  if (isOut(state) && !isOut(before) && !sharesScreen(state)) notify("You are out of the game.");
  else if (personal) notify(personal.named);
  else if (general && !storyInSight) notify(general.named, { yields: true });
}

/** The last lines of the story, beside the board. The style shows as many as fit. */
export class Caption {
  element = html("div", { class: "latest", "aria-hidden": "true" });
  /** @type {StoryLine[]} */
  lines = [];

  /** @param {Story} story */
  add({ whole, lines }) {
    // Of what chance does, only the latest is worth a line.
    const isTold = (/** @type {StoryLine} */ line, /** @type {number} */ index, /** @type {StoryLine[]} */ all) =>
      line.seat !== null || line.kind !== "move" || index === all.length - 1;
    this.lines = [...(whole ? [] : this.lines), ...lines].filter(isTold).slice(-LINES_SHOWN);
  }

  /**
   * @param {State} state
   * @param {Position | null} position
   */
  show(state, position) {
    redraw(this.element, [this.lines, position?.moves], () => {
      if (position) return [html("p", {}, position.last_move?.words ?? "No move has been made.")];
      return this.lines
        .toReversed()
        .map(({ kind, seat, named }) => html("p", { "data-kind": kind }, swatch(state.view.seats, seat), named));
    });
  }
}
