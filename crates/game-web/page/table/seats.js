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
    : "You can hand over a seat that is open or has a bot, or whose player has been away for twice as long as the slowest move here took, and at least two minutes. Someone who comes back can take their seat back from a bot.";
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
  const partner = state.view.seats[state.view.partners?.[seat] ?? -1];
  return [
    sitterName(sitter) !== seatName(state, seat) && seatName(state, seat),
    partner && `with ${partner.name}`,
    isAway(sitter) && (state.by_link ? "by link" : "away"),
    sitter.out && "out",
  ];
}

/**
 * What stays in sight however narrow a seat is.
 * @param {State} state
 * @param {SeatState} sitter
 * @param {number} seat
 */
function standing(state, sitter, seat) {
  if (state.outcome?.winners.includes(seat)) return "won";
  if (isSolitaire(state)) return state.outcome && "lost";
  return sitter.awaited && "to move";
}

/**
 * @param {HTMLElement} list
 * @param {import("./context.js").Context} context
 * @param {number[]} seats Those on this side of the table.
 * @param {number[]} [points] The score, in a game that has one.
 */
export function showSeats(list, context, seats, points) {
  const { state } = context;
  redraw(list, [state.seats, state.you, state.phase, seats, points], () =>
    seats.map((seat) => {
      const sitter = state.seats[seat];
      if (!sitter) return null;
      const stands = standing(state, sitter, seat);
      const score = points?.[seat];
      const label = `Change the player of ${seatName(state, seat)}`;
      return html(
        "li",
        {
          class: `seat ${sitter.awaited ? "awaited" : ""} ${stands === "won" ? "winner" : ""} ${isOpen(sitter) ? "open" : ""} ${sitter.out ? "out" : ""} ${isAway(sitter) ? "away" : ""}`,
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
        stands && html("span", { class: "stands" }, stands),
        typeof state.clock?.left_ms[seat] === "number" &&
          html("span", { class: "clock", role: "timer", "data-seat": seat, title: state.clock.words }),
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
