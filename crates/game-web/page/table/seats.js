// Who sits where, and handing a seat over.

import { ON_SITE } from "../addresses.js";
import { figure, html, redraw, swatch } from "../dom.js";
import { ask } from "../notices.js";
import { botName, botsFor } from "../players.js";
import { isAway, isOpen, isSolitaire, playedSeat, seatName, sharesScreen } from "./context.js";

const NEWCOMER = ON_SITE ? "A person at this screen" : "Whoever has the link";

/** @param {SeatState} seat */
export function sitterName(seat) {
  return seat.player === "human" ? (seat.person ?? (isOpen(seat) ? "Open seat" : "A person")) : botName(seat.player);
}

/**
 * @param {import("./context.js").Context} context
 * @param {number} seat
 */
export function handOver({ state, game, send }, seat) {
  const mayOpen = ON_SITE || state.phase === "waiting" || !game.hidden_information;
  const players = [...botsFor(game), ...(mayOpen ? ["human"] : [])];
  const options = players.map((value) =>
    html("option", { value, selected: value === "bot:medium" }, value === "human" ? NEWCOMER : botName(value)),
  );
  const select = html("select", { "aria-label": "New player" }, options);
  const about = ON_SITE
    ? "Any seat can go to a bot, or to a person, at any time."
    : "You can hand over a seat that is open or has a bot, or whose player has been away for two minutes. Someone who comes back can take their seat back from a bot.";
  ask(
    `Who plays ${seatName(state, seat)}?`,
    [html("p", {}, about), select],
    [["Hand over the seat", () => send({ type: "assign", seat, player: select.value })]],
  );
}

/** A bot's settings are set apart, since a narrow seat has no room for them. @param {SeatState} sitter */
function nameInParts(sitter) {
  const [kind = "", ...settings] = sitterName(sitter).split(/(?= )/);
  return sitter.player === "human" ? sitterName(sitter) : [kind, html("span", { class: "settings" }, settings)];
}

/**
 * @param {State} state
 * @param {SeatState} sitter
 * @param {number} seat
 */
function remarks(state, sitter, seat) {
  return [
    sitterName(sitter) !== seatName(state, seat) && seatName(state, seat),
    isAway(sitter) && "away",
    sitter.out && "out",
    sitter.awaited && (sitter.player === "human" ? "to move" : "thinking"),
    state.outcome?.winners.includes(seat) && "won",
    isSolitaire(state) && state.outcome?.winners.length === 0 && "lost",
  ];
}

/**
 * @param {HTMLElement} list
 * @param {import("./context.js").Context} context
 * @param {number[]} [points] The score, in a game that has one.
 */
export function showSeats(list, context, points) {
  const { state } = context;
  redraw(list, [state.seats, state.you, state.phase, points], () =>
    state.seats.map((sitter, seat) => {
      const stands = sitter.awaited || state.outcome?.winners.includes(seat);
      const score = points?.[seat];
      const label = `Change the player of ${seatName(state, seat)}`;
      return html(
        "li",
        {
          class: `seat ${stands ? "awaited" : ""} ${isOpen(sitter) ? "open" : ""} ${sitter.out ? "out" : ""} ${isAway(sitter) ? "away" : ""}`,
        },
        swatch(state.view.seats, seat),
        html(
          "span",
          { class: "who" },
          html(
            "strong",
            {},
            nameInParts(sitter),
            playedSeat(state) === seat && !sharesScreen(state) && html("span", { class: "faint" }, " (you)"),
          ),
          html("span", { class: "faint remarks" }, remarks(state, sitter, seat).filter(Boolean).join(" · ")),
        ),
        score !== undefined &&
          html(
            "span",
            { class: "score", title: "Points" },
            figure(score),
            isSolitaire(state) && html("span", { class: "faint" }, score === 1 ? " point" : " points"),
          ),
        sitter.can_assign &&
          html(
            "button",
            {
              class: "quiet",
              title: label,
              "aria-label": label,
              "data-key": label,
              click: () => handOver(context, seat),
            },
            "⋯",
          ),
      );
    }),
  );
}
