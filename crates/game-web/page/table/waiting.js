// The prompt while a seat is open: sitting down, and inviting others.

import { button, html, swatch } from "../dom.js";
import { chosenName, nameInput } from "../players.js";
import { optionsInForce } from "../rules.js";
import { isAway, isOpen, isSolitaire, namesOf, playedSeat, seatName } from "./context.js";
import { invitation } from "./invitation.js";
import { handOver } from "./seats.js";

/** @typedef {import("./context.js").Context} Context */

/** One field for good, so that what is being typed survives someone else's sitting down. */
const name = nameInput();

/** Every seat is someone's, but not all have come. @param {Context} context */
function beforeRematch(context) {
  const { state } = context;
  const missed = state.seats.flatMap((sitter, seat) => (isAway(sitter) ? [seat] : []));
  const replaceable = missed.find((seat) => state.seats[seat]?.can_assign);
  return [
    html("h2", {}, `Waiting for ${namesOf(state, missed)}`),
    html("p", {}, "The rematch begins when everyone has come to this table."),
    html(
      "div",
      { class: "row" },
      replaceable !== undefined && button("Seat a bot…", () => handOver(context, replaceable)),
    ),
  ];
}

/** @param {Context} context */
export function waitingRoom(context) {
  const { state, send } = context;
  const open = state.seats.flatMap((sitter, seat) => (isOpen(sitter) ? [seat] : []));
  if (open.length === 0) return beforeRematch(context);
  const sit = (/** @type {number} */ seat) => {
    const take = button(`Play ${seatName(state, seat)}`, () =>
      send({ type: "sit", seat, name: chosenName(name, state.view.seats[seat]) }),
    );
    take.prepend(swatch(state.view.seats, seat));
    take.disabled = !open.includes(seat);
    return take;
  };
  const forBot = open.find((seat) => state.seats[seat]?.can_assign);
  const seatless = state.you.seat === null;
  const invites = (!seatless || state.you.host) && !isSolitaire(state);
  return [
    html(
      "h2",
      {},
      seatless ? "Take a seat, or just watch" : `Waiting for ${open.length} more player${open.length === 1 ? "" : "s"}`,
    ),
    seatless && html("label", { class: "field" }, "Your name", name),
    seatless && html("div", { class: "row" }, [...state.seats.keys()].map(sit)),
    invites && html("p", {}, "Send your friends this link. Play starts when every seat is taken."),
    invites && invitation(context),
    state.clock && html("p", { class: "note" }, `The clock gives ${state.clock.words}.`),
    optionsInForce(state.options_in_force),
    html(
      "div",
      { class: "row" },
      forBot !== undefined && button("Seat a bot…", () => handOver(context, forBot)),
      playedSeat(state) !== null && button("Leave my seat", () => send({ type: "stand" }), "quiet"),
      reclaimButton(context),
    ),
  ];
}

/** @param {Context} context */
export function reclaimButton({ state, send }) {
  const { seat } = state.you;
  return (
    seat !== null &&
    playedSeat(state) === null &&
    button("Take back my seat", () => send({ type: "sit", seat }), "primary")
  );
}
