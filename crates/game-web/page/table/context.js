// What every part of the table's screen is given.

import { capitalize } from "../dom.js";
import { botName } from "../players.js";

/**
 * @typedef {object} Context
 * @property {State} state
 * @property {GameDetails} game
 * @property {ServerInfo} server
 * @property {(message: {type: string} & Record<string, unknown>) => Promise<boolean>} send Tells
 *   the person of a refusal, and gives whether the request was done.
 */

/**
 * The seat that this person is playing, unless a bot has it.
 * @param {State} state
 */
export function playedSeat({ you, seats }) {
  return you.seat !== null && seats[you.seat]?.player === "human" ? you.seat : null;
}

/** @param {State} state */
export function isYourTurn(state) {
  const seat = playedSeat(state);
  return seat !== null && (state.seats[seat]?.awaited ?? false);
}

/**
 * @param {State} state
 * @param {number} seat
 */
export function seatName(state, seat) {
  return capitalize(state.view.seats[seat]?.name ?? "");
}

/** @param {SeatState} seat */
export function sitterName({ player, person }) {
  return player === "human" ? (person ?? "Open seat") : botName(player);
}
