// Making offers, and what has become of each promise.

import { button, capitalize, html, redraw, swatch } from "../dom.js";
import { seatName } from "./context.js";

/** @typedef {import("./context.js").Context} Context */

export class DealsPanel {
  element = html("div", { class: "deals column" });
  /** @type {number | null} The seat that offers are being shown for. */
  partner = null;

  /** @param {Context} context */
  show(context) {
    const { deals } = context.state;
    if (!deals) return;
    const partners = [...new Set(deals.possible.map((offer) => offer.to))];
    if (this.partner === null || !partners.includes(this.partner)) this.partner = partners[0] ?? null;
    redraw(this.element, [deals, this.partner], () => [
      partners.length > 0 && this.offers(context, deals, partners),
      section("Waiting for an answer", deals.pending.map((offer) => pendingLine(context.state, offer))),
      section("Promises", deals.promises.map((promise) => promiseLine(context.state, promise))),
      html("p", { class: "faint" }, "Everyone sees every deal, and nothing enforces one. The table only tells who kept their word."),
    ]);
  }

  /**
   * @param {Context} context
   * @param {Deals} deals
   * @param {number[]} partners
   */
  offers(context, deals, partners) {
    const { state, send } = context;
    const choosePartner = (/** @type {number} */ seat) => {
      const choice = button(seatName(state, seat), () => {
        this.partner = seat;
        this.show(context);
      }, "small");
      choice.setAttribute("aria-pressed", String(seat === this.partner));
      choice.prepend(swatch(state.view.seats, seat));
      return choice;
    };
    const possible = deals.possible.filter((offer) => offer.to === this.partner);
    return html(
      "section",
      { class: "column tight" },
      html("div", { class: "row" }, html("h3", {}, "Offer to"), partners.map(choosePartner)),
      possible.map(({ to, terms, words }) => button(`“${words}”`, () => send({ type: "offer", to, terms }), "terms")),
    );
  }
}

/**
 * @param {string} title
 * @param {HTMLElement[]} lines
 */
function section(title, lines) {
  return lines.length > 0 && html("section", { class: "column tight" }, html("h3", {}, title), html("ul", {}, lines));
}

/**
 * @param {State} state
 * @param {PendingOffer} offer
 */
function pendingLine(state, { from, to, words }) {
  return html("li", {}, swatch(state.view.seats, from), html("span", {}, `${seatName(state, from)} to ${state.view.seats[to]?.name}: “${words}”`));
}

/**
 * @param {State} state
 * @param {PromiseMade} promise
 */
function promiseLine(state, { by, words, standing }) {
  const badge = html("span", { class: `standing ${standing}` }, capitalize(standing));
  return html("li", {}, swatch(state.view.seats, by), html("span", {}, `${seatName(state, by)}: ${words}`), badge);
}
