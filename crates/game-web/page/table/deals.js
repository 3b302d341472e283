// Making offers, and what has become of each promise.

import { button, capitalize, html, redraw, swatch } from "../dom.js";
import { fullName, playedSeat, seatName } from "./context.js";

/** @typedef {import("./context.js").Context} Context */

export class DealsPanel {
  offering = html("section", { class: "column tight" });
  ledger = html("div", { class: "column" });
  element = html("div", { class: "deals column" }, this.offering, this.ledger);
  /** @type {Context | null} */
  context = null;
  /** @type {number | null} The seat that offers are being shown for. */
  partner = null;
  /** @type {number | null} The seat that makes them, which changes on a screen that people share. */
  seat = null;
  /**
   * The offers that have a button, by their terms. One that is no longer possible keeps its spot
   * while the panel is in sight, so that the others do not move under the pointer.
   * @type {Map<string, OfferTerms>}
   */
  listed = new Map();

  /** @param {Context} context */
  show(context) {
    this.context = context;
    const { state } = context;
    const { deals } = state;
    if (!deals) return;
    if (!this.element.offsetParent) this.listed.clear();
    if (this.partner === state.you.seat) this.partner = null;
    if (this.seat !== state.you.seat) this.listed.clear();
    this.seat = state.you.seat;
    this.partner ??= deals.possible[0]?.to ?? null;
    const possible = deals.possible.filter((offer) => offer.to === this.partner);
    for (const offer of possible) this.listed.set(offer.terms, offer);
    this.offering.hidden = this.partner === null || playedSeat(state) === null || state.phase === "over";
    redraw(this.offering, [possible, this.partner, [...this.listed.keys()], state.you.seat], () =>
      this.offers(context, possible),
    );
    redraw(this.ledger, [deals.pending, deals.promises, state.seats.map((seat) => seat.label)], () => [
      section(
        "Waiting for an answer",
        deals.pending.map((offer) => pendingLine(state, offer)),
      ),
      section(
        "Promises",
        deals.promises.map((promise) => promiseLine(state, promise)),
      ),
      html(
        "p",
        { class: "faint" },
        "Everyone sees every deal, and nothing enforces one. The table only tells who kept their word.",
      ),
    ]);
  }

  /** Drops the offers that are no longer possible. */
  tidy() {
    this.listed.clear();
    if (this.context) this.show(this.context);
  }

  /**
   * @param {Context} context
   * @param {OfferTerms[]} possible
   */
  offers({ state, send }, possible) {
    const partnerButton = (/** @type {number} */ seat) => {
      const choice = button(
        seatName(state, seat),
        () => {
          this.partner = seat;
          this.tidy();
        },
        "small",
      );
      choice.setAttribute("aria-pressed", String(seat === this.partner));
      choice.prepend(swatch(state.view.seats, seat));
      return choice;
    };
    const offerButton = (/** @type {OfferTerms} */ { to, terms, words }) => {
      const offer = button(`“${words}”`, () => send({ type: "offer", to, terms }), "terms");
      offer.disabled = !possible.some((other) => other.terms === terms);
      return offer;
    };
    const others = [...state.seats.keys()].filter((seat) => seat !== state.you.seat);
    return [
      html("div", { class: "row" }, html("h3", {}, "Offer to"), others.map(partnerButton)),
      ...[...this.listed.values()].map(offerButton),
      this.listed.size === 0 && html("p", { class: "faint" }, "You have nothing to offer them just now."),
    ];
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
  return html(
    "li",
    {},
    swatch(state.view.seats, from),
    html("span", {}, `${fullName(state, from)} to ${fullName(state, to)}: “${words}”`),
  );
}

/**
 * @param {State} state
 * @param {PromiseMade} promise
 */
function promiseLine(state, { by, words, standing }) {
  const badge = html("span", { class: `standing ${standing}` }, capitalize(standing));
  return html("li", {}, swatch(state.view.seats, by), html("span", {}, `${fullName(state, by)}: ${words}`), badge);
}
