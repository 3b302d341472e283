// What the board shows: an earlier position, or the game with a move in the making.

import { afterLanding } from "../board/motion.js";
import { isYourTurn } from "./context.js";

/** @typedef {{view: View, marks: import("../board/board.js").Marks}} Shown */

/** Marking every place of a longer deal would say nothing. */
const LONGEST_MARKED = 8;

/** @param {View} view */
function placeIds(view) {
  return view.zones.flatMap((zone) => zone.places.map((place) => place.id));
}

/**
 * Places in zones can be renumbered by a move, so only on a grid is its origin still known.
 * @param {{view: View, last_move: Description | null}} position
 */
function touchedIn({ view, last_move }) {
  const transfers = last_move?.transfers ?? [];
  const isDeal = transfers.length > LONGEST_MARKED && transfers.every(({ from }) => from === null);
  return new Set(isDeal ? [] : transfers.flatMap(({ from, to }) => (view.grid ? [from, to] : [to])));
}

/**
 * The dice stay in sight until the move that uses them is made.
 * @param {View} after
 * @param {View} before
 * @returns {View}
 */
function withDice(after, before) {
  const rolled = before.zones
    .flatMap((zone) => zone.places)
    .filter((place) => place.tokens.some((token) => token.shape === "die"));
  const keep = (/** @type {Place} */ place) =>
    (place.tokens.length === 0 && rolled.find(({ id }) => id === place.id)) || place;
  return { ...after, zones: after.zones.map((zone) => ({ ...zone, places: zone.places.map(keep) })) };
}

/**
 * @param {{view: View, last_move: Description | null}} position
 * @param {number | null} seat
 * @returns {Shown}
 */
export function earlierBoard(position, seat) {
  const marks = {
    lit: new Set(),
    chosen: new Set(),
    touched: touchedIn(position),
    previewed: [],
    awaited: [],
    seat,
    optional: false,
  };
  return { view: position.view, marks };
}

/** A resignation, or a clock, is decided by nothing on the board. @param {BoardState} state */
function decisiveIn({ view, last_move, outcome }) {
  const isConceded = ["resigned", "forfeited", "out-of-time"].includes(outcome?.reason ?? "");
  const last = isConceded || outcome?.points ? [] : last_move?.transfers.map(({ to }) => to);
  return new Set(view.decisive ?? last);
}

/**
 * A move that is on its way is shown as made.
 * @param {BoardState} state
 * @param {Preview} preview
 */
function sentBoard({ view, you }, preview) {
  const after = preview.after ?? afterLanding(view, preview.transfers);
  return earlierBoard({ view: after, last_move: preview }, you.seat);
}

/**
 * A preview shows the position after the move, unless that has other places, which would jump
 * about under the pointer. The arrows then tell the move alone.
 * @param {BoardState} state
 * @param {import("./picking.js").Picking} picking
 * @returns {Shown}
 */
export function liveBoard(state, picking) {
  if (picking.draft?.sent && picking.preview) return sentBoard(state, picking.preview);
  const offered = picking.menu?.picks.map((pick) => pick.place) ?? [];
  const completing = picking.menu?.picks.filter((pick) => pick.completes).map((pick) => pick.place) ?? [];
  const isHeld = (/** @type {string | null} */ id) =>
    state.view.zones.some(({ places }) => places.some((place) => place.id === id && place.tokens.length > 0));
  const narrowed = picking.draft?.narrowed;
  const chosen = [...picking.picked.map((pick) => pick.place), ...(narrowed ? offered : [])];
  const known = placeIds(state.view);
  // A token may go to a place that the move itself makes. The last pick stands for that.
  const aim = (/** @type {Transfer} */ transfer) =>
    state.view.grid || transfer.to === null || known.includes(transfer.to)
      ? transfer
      : { ...transfer, to: chosen.at(-1) ?? transfer.to };
  const after = picking.preview?.after;
  return {
    view: after && placeIds(after).join(" ") === known.join(" ") ? withDice(after, state.view) : state.view,
    marks: {
      lit: new Set(narrowed ? [] : [...offered, ...(picking.menu?.beyond ?? [])]),
      // A place that is a whole move is tapped, unless it is something to play from the hand.
      draggable: new Set([
        ...offered.filter((id) => !completing.includes(id) || isHeld(id)),
        ...(picking.menu ? chosen.slice(-1) : []),
      ]),
      decisive: state.outcome && !picking.begun ? decisiveIn(state) : undefined,
      chosen: new Set(chosen),
      touched: picking.begun ? new Set() : touchedIn(state),
      previewed: picking.preview?.transfers.map(aim) ?? [],
      danger: picking.preview ? [] : picking.threat?.transfers,
      awaited: state.seats.map((seat) => seat.awaited),
      seat: state.you.seat,
      optional: !isYourTurn(state) && !picking.begun,
    },
  };
}
