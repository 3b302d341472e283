// What the board shows of a move in the making.

import { isYourTurn } from "./context.js";

/** @param {View} view */
function placeIds(view) {
  return view.zones.flatMap((zone) => zone.places.map((place) => place.id)).join(" ");
}

/**
 * A preview shows the position after the move, unless that has other places, which would jump
 * about under the pointer. The arrows then tell the move alone.
 * @param {State} state
 * @param {import("./picking.js").Picking} picking
 */
export function viewToShow(state, picking) {
  const after = picking.preview?.after;
  return after && placeIds(after) === placeIds(state.view) ? after : state.view;
}

/**
 * @param {State} state
 * @param {import("./picking.js").Picking} picking
 * @returns {import("../board/board.js").Marks}
 */
export function marksOf(state, picking) {
  const last = picking.begun ? [] : (state.last_move?.transfers ?? []);
  const chosen = [...picking.steps.map((step) => step.pick), ...(picking.rivals ?? [])].map((pick) => pick.place);
  const known = new Set(placeIds(state.view).split(" "));
  // A token may go to a place that the move itself makes. The last pick stands for that.
  const aim = (/** @type {Transfer} */ transfer) =>
    state.view.grid || transfer.to === null || known.has(transfer.to) ? transfer : { ...transfer, to: chosen.at(-1) ?? transfer.to };
  return {
    lit: new Set(picking.rivals ? [] : picking.menu?.picks.map((pick) => pick.place)),
    chosen: new Set(chosen),
    // Places in zones can be renumbered by a move, so only on a grid is its origin still known.
    touched: new Set(last.flatMap(({ from, to }) => (state.view.grid ? [from, to] : [to]))),
    previewed: picking.preview?.transfers.map(aim) ?? [],
    awaited: state.seats.map((seat) => seat.awaited),
    optional: !isYourTurn(state) && !picking.begun,
  };
}
