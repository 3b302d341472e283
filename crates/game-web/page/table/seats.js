// Who sits where, and the host's choices for each seat.

import { html, redraw, swatch } from "../dom.js";
import { ask } from "../notices.js";
import { botName, botsFor } from "../players.js";
import { playedSeat, seatName, sitterName } from "./context.js";

/**
 * @param {import("./context.js").Context} context
 * @param {number} seat
 */
function handOver({ state, game, send }, seat) {
  const mayOpen = state.phase === "waiting" || !game.hidden_information;
  const players = [...botsFor(game), ...(mayOpen ? ["human"] : [])];
  const options = players.map((value) => html("option", { value, selected: value === "bot:medium" }, value === "human" ? "Whoever has the link" : botName(value)));
  const select = html("select", { "aria-label": "New player" }, options);
  const about = "You can hand over a seat that is open, has a bot, or has been abandoned. Someone who comes back can take their seat back from a bot.";
  ask(`Who plays ${seatName(state, seat)}?`, [html("p", {}, about), select], [["Hand over the seat", () => send({ type: "assign", seat, player: select.value })]]);
}

/**
 * @param {State} state
 * @param {SeatState} sitter
 * @param {number} seat
 */
function remarks(state, sitter, seat) {
  const isPerson = sitter.player === "human";
  return [
    seatName(state, seat),
    isPerson && sitter.person !== null && !sitter.present && "away",
    sitter.awaited && (isPerson ? "to move" : "thinking"),
    state.outcome?.winners.includes(seat) && "won",
  ];
}

/**
 * @param {HTMLElement} list
 * @param {import("./context.js").Context} context
 */
export function showSeats(list, context) {
  const { state } = context;
  redraw(list, [state.seats, state.you, state.phase], () =>
    state.seats.map((sitter, seat) => {
      const isOpen = sitter.player === "human" && sitter.person === null;
      const stands = sitter.awaited || state.outcome?.winners.includes(seat);
      const label = `Change the player of ${seatName(state, seat)}`;
      return html(
        "li",
        { class: `seat ${stands ? "awaited" : ""} ${isOpen ? "open" : ""}` },
        swatch(state.view.seats, seat),
        html("span", { class: "who" }, html("strong", {}, sitterName(sitter), playedSeat(state) === seat && html("span", { class: "faint" }, " (you)")), html("span", { class: "faint" }, remarks(state, sitter, seat).filter(Boolean).join(" · "))),
        state.you.host &&
          state.phase !== "over" &&
          html("button", { class: "quiet", title: label, "aria-label": label, "data-key": label, click: () => handOver(context, seat) }, "⋯"),
      );
    }),
  );
}
