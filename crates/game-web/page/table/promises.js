// The open promises, in sight below the board. Those that concern this person come first.

import { html, redraw, swatch } from "../dom.js";
import { fullName } from "./context.js";

export class Promises {
  /** @param {() => void} openDeals */
  constructor(openDeals) {
    this.element = html("button", { type: "button", class: "promises", hidden: true, click: openDeals });
  }

  /** @param {import("./context.js").Context} context */
  show({ state }) {
    const concerns = (/** @type {PromiseMade} */ { by, to }) => Number(by === state.you.seat || to === state.you.seat);
    const open = (state.deals?.promises ?? [])
      .filter(({ standing }) => standing === "open")
      .sort((one, other) => concerns(other) - concerns(one));
    this.element.hidden = !state.deals;
    redraw(this.element, [open, state.seats.map(({ label }) => label)], () => [
      html(
        "strong",
        {},
        open.length === 0 ? "No promise is open" : `${open.length} promise${open.length === 1 ? "" : "s"}`,
      ),
      ...open.map(({ by, words }) => html("span", {}, swatch(state.view.seats, by), `${fullName(state, by)} ${words}`)),
    ]);
  }
}
