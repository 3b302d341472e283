// What the person can do next: take a seat, pick, confirm, answer an offer, or play again.

import { button, html, redraw, swatch } from "../dom.js";
import { chosenName, nameInput } from "../players.js";
import { isYourTurn, playedSeat, seatName } from "./context.js";
import { invitation } from "./invitation.js";

/** @typedef {import("./context.js").Context} Context */
/** @typedef {import("./picking.js").Picking} Picking */

/** Picks that the board shows are also listed in words, if they are as few as this. */
const FEW_PICKS = 8;

export class Prompt {
  element = html("section", { class: "card prompt column tight", "aria-label": "What to do" });
  name = nameInput();

  /**
   * @param {Picking} picking
   * @param {() => void} rematch
   */
  constructor(picking, rematch) {
    this.picking = picking;
    this.rematch = rematch;
  }

  /** @param {Context} context */
  show(context) {
    const { state } = context;
    const { menu, preview, rivals, begun } = this.picking;
    const people = state.seats.map(({ player, person }) => [player, person]);
    const basis = [state.phase, state.ply, state.you, people, state.rematch, state.deals?.pending, menu, preview?.words, rivals, begun];
    this.element.classList.toggle("urgent", isYourTurn(state));
    this.element.classList.toggle("pinned", state.phase === "playing");
    redraw(this.element, basis, () => {
      if (state.phase === "waiting") return this.gathering(context);
      if (state.phase === "over") return this.ending(state);
      // On a phone the story is out of sight.
      const lastMove = !begun && state.last_move && html("p", { class: "faint narrow-only" }, state.last_move.words);
      return [lastMove, ...this.turn(context), ...offersToAnswer(context)];
    });
  }

  /** @param {Context} context */
  gathering(context) {
    const { state, send } = context;
    const open = [...state.seats.keys()].filter((seat) => state.seats[seat]?.player === "human" && state.seats[seat].person === null);
    const sit = (/** @type {number} */ seat) => {
      const take = button(`Play ${seatName(state, seat)}`, () => send({ type: "sit", seat, name: chosenName(this.name, state.view.seats[seat]) }));
      take.prepend(swatch(state.view.seats, seat));
      return take;
    };
    const seatless = state.you.seat === null;
    return [
      html("h2", {}, seatless ? "Take a seat, or just watch" : `Waiting for ${open.length} more player${open.length === 1 ? "" : "s"}`),
      seatless && html("label", { class: "field" }, "Your name", this.name),
      seatless && html("div", { class: "row" }, open.map(sit)),
      (!seatless || state.you.host) && html("p", {}, "Send your friends this link. Play starts when every seat is taken."),
      (!seatless || state.you.host) && invitation(context),
      state.you.host && html("p", { class: "faint" }, "To give a seat to a bot instead, use ⋯ beside it."),
      playedSeat(state) !== null && html("div", { class: "row" }, button("Leave my seat", () => send({ type: "stand" }), "quiet")),
      takeBack(context),
    ];
  }

  /** @param {State} state */
  ending(state) {
    const seat = playedSeat(state);
    const won = seat !== null && state.outcome?.winners.includes(seat);
    const belongs = state.you.host || state.you.seat !== null;
    const label = !state.rematch ? "Rematch" : belongs ? "Join the rematch" : "Watch the rematch";
    return [
      html("h2", {}, won ? "You win!" : "The game is over"),
      html("p", { class: "outcome" }, state.outcome?.words),
      html("div", { class: "row" }, (belongs || state.rematch !== null) && button(label, this.rematch, "primary"), html("a", { class: "button", href: "/" }, "Another game")),
    ];
  }

  /** @param {Context} context */
  turn(context) {
    const { state } = context;
    const { picking } = this;
    const back = picking.begun && button("Back", () => picking.back(), "quiet");
    if (picking.preview) {
      const confirm = button("Confirm move", () => picking.confirm(), "primary");
      return [html("h2", {}, "Make this move?"), html("p", { class: "question" }, picking.preview.words), html("div", { class: "row" }, confirm, back)];
    }
    if (!picking.menu) {
      const watching = state.you.seat === null && html("p", { class: "faint" }, "You are watching.");
      return [html("h2", {}, state.view.status), watching, takeBack(context)];
    }
    const onBoard = picking.menu.picks.some((pick) => pick.place !== null);
    return [
      html("h2", {}, isYourTurn(state) ? "Your move" : state.view.status),
      html("p", { class: "question" }, isYourTurn(state) ? "" : html("strong", {}, "Out of turn: "), picking.rivals ? "Which of these?" : picking.menu.question),
      onBoard && !picking.begun && html("p", { class: "faint wide-only" }, "Choose a marked place on the board."),
      html("div", { class: "row picks" }, pickButtons(picking), back),
    ];
  }

  /** Gives the focus to the first button that is shown. */
  focus() {
    [...this.element.querySelectorAll("button")].find((one) => one.offsetParent)?.focus({ preventScroll: true });
  }
}

/** @param {Picking} picking */
function pickButtons(picking) {
  const make = (/** @type {MenuPick} */ pick, /** @type {string} */ style) => button(pick.label, () => picking.pick(pick), style);
  if (picking.rivals) return picking.rivals.map((pick) => make(pick, ""));
  const picks = picking.menu?.picks ?? [];
  const placeless = picks.filter((pick) => pick.place === null);
  const placed = picks.filter((pick) => pick.place !== null);
  const worthListing = placed.length <= FEW_PICKS && placed.some((pick) => pick.label !== pick.place);
  return [
    ...placeless.map((pick) => make(pick, placeless.length <= 2 ? "primary" : "")),
    ...(worthListing ? placed : []).map((pick) => make(pick, "small wide-only")),
  ];
}

/** @param {Context} context */
function takeBack({ state, send }) {
  const seat = state.you.seat;
  if (seat === null || playedSeat(state) !== null) return null;
  return html("div", { class: "row" }, html("p", {}, "A bot is playing for you."), button("Take back my seat", () => send({ type: "sit", seat })));
}

/** @param {Context} context */
function offersToAnswer({ state, send }) {
  const offers = state.deals?.pending.filter((offer) => offer.to === playedSeat(state)) ?? [];
  return offers.map(({ offer, from, words }) => {
    const answer = (/** @type {string} */ label, /** @type {boolean} */ accept) => {
      const choice = button(label, () => send({ type: "answer", offer, accept }), "small");
      choice.dataset.key = `${label} ${offer}`;
      return choice;
    };
    return html(
      "div",
      { class: "offer" },
      html("p", {}, swatch(state.view.seats, from), html("strong", {}, `${seatName(state, from)} offers: `), `“${words}”`),
      html("div", { class: "row" }, answer("Accept", true), answer("Decline", false)),
    );
  });
}
