// What every part of the table's screen is given.

import { ON_SITE } from "../addresses.js";
import { capitalize } from "../dom.js";

/**
 * @typedef {object} Context
 * @property {State} state
 * @property {GameDetails} game
 * @property {ServerInfo} server
 * @property {(message: Message) => Promise<boolean>} send Tells the person of a refusal, and gives
 *   whether the request was done.
 */

/**
 * The seat that this person is playing, unless a bot has it.
 * @param {BoardState} state
 */
export function playedSeat({ you, seats }) {
  return you.seat !== null && seats[you.seat]?.player === "human" ? you.seat : null;
}

/** @param {BoardState} state */
export function isYourTurn(state) {
  const seat = playedSeat(state);
  return seat !== null && (state.seats[seat]?.awaited ?? false);
}

/** @param {BoardState} state */
export function isOut(state) {
  return state.you.seat !== null && (state.seats[state.you.seat]?.out ?? false);
}

/** @param {BoardState} state */
export function isSolitaire(state) {
  return state.seats.length === 1;
}

/** @param {SeatState} seat */
export function isOpen({ player, person, present }) {
  return player === "human" && person === null && !present;
}

/**
 * Whether several people play at this screen. `you` is then whichever of them has it.
 * @param {BoardState} state
 */
export function sharesScreen({ seats, by_link }) {
  return ON_SITE && !by_link && seats.filter(({ player }) => player === "human").length > 1;
}

/**
 * The seat whose side is taken, in the words and in a review. People who share a screen have none.
 * @param {BoardState} state
 */
export function ownSeat(state) {
  return sharesScreen(state) ? null : state.you.seat;
}

/** @param {SeatState} seat */
export function isAway({ player, person, present }) {
  return player === "human" && person !== null && !present;
}

/**
 * @param {BoardState} state
 * @param {number} seat
 */
export function seatName(state, seat) {
  return capitalize(state.view.seats[seat]?.name ?? "");
}

/**
 * "Ada (red)", or "Red" for a bot or for someone who gave no name.
 * @param {BoardState} state
 * @param {number} seat
 */
export function fullName(state, seat) {
  const sitter = state.seats[seat];
  const person = sitter?.player === "human" ? sitter.person : null;
  const name = seatName(state, seat);
  return person && person !== name ? `${person} (${state.view.seats[seat]?.name})` : name;
}

/**
 * What waits for this person, in a few words, or nothing.
 * @param {State} state
 */
export function waitingForYou(state) {
  const { you, take_back, rematch_offer, deals } = state;
  const asked = [...(take_back.request?.waiting_for ?? []), ...(deals?.pending.map(({ to }) => to) ?? [])];
  if (isYourTurn(state) || state.hand_over !== null) return "Your move";
  if (rematch_offer?.waiting_for.includes(you.seat ?? -1)) return "Rematch offered";
  return asked.includes(you.seat ?? -1) ? "Your answer" : "";
}

/**
 * "Ada (red) and Blue".
 * @param {BoardState} state
 * @param {number[]} seats
 */
export function namesOf(state, seats) {
  return new Intl.ListFormat("en").format(seats.map((seat) => fullName(state, seat)));
}

/** Whether other seats are to move at the same time as this person's. @param {BoardState} state */
export function isRacing(state) {
  return isYourTurn(state) && state.seats.filter((seat) => seat.awaited).length > 1;
}
