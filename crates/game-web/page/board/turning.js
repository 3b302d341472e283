// A view as it looks from the other side of the table.

import { isSheet } from "./zones.js";

/** A solitaire, and the hands of three seats or more, face nobody. @param {View} view */
export function canTurn(view) {
  return view.grid ? view.seats.length > 1 && view.grid.pattern !== "cascade" : view.seats.length === 2;
}

/** @param {Place | null} place */
function turnedPlace(place) {
  const opposite = (/** @type {string} */ side) => "swne".charAt("nesw".indexOf(side));
  const turn = (/** @type {Token} */ token) => ({ ...token, directions: token.directions?.replace(/./g, opposite) });
  return place && { ...place, tokens: place.tokens.map(turn) };
}

/**
 * @param {View} view
 * @returns {View}
 */
export function turned(view) {
  const { grid, zones, diagram } = view;
  if (!grid)
    return {
      ...view,
      zones: zones
        .map((zone) => (zone.axes || isSheet(zone) ? zone : { ...zone, places: zone.places.toReversed() }))
        .reverse(),
    };
  return {
    ...view,
    grid: {
      ...grid,
      files: grid.files.toReversed(),
      ranks: grid.ranks.toReversed(),
      rows: grid.rows.map((row) => row.map(turnedPlace).reverse()).reverse(),
      compass: grid.compass && [grid.compass[2], grid.compass[3], grid.compass[0], grid.compass[1]],
      file_totals: grid.file_totals?.toReversed(),
      rank_totals: grid.rank_totals?.toReversed(),
    },
    diagram: diagram && {
      points: diagram.points.map(({ id, x, y }) => ({ id, x: -x, y: -y })),
      links: diagram.links.map((link) => ({ ...link, centre: link.centre && [-link.centre[0], -link.centre[1]] })),
    },
  };
}

/**
 * Whether all that a seat starts with is on the far half of the table.
 * @param {View} start
 * @param {number} seat
 */
export function sitsAtTop(start, seat) {
  const isOwn = start.grid
    ? start.grid.rows.map((row) => row.some((place) => place?.tokens.some((token) => token.owner === seat)))
    : start.zones.map((zone) => zone.owner === seat);
  return canTurn(start) && isOwn.includes(true) && isOwn.lastIndexOf(true) < (isOwn.length - 1) / 2;
}
