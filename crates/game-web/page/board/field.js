// Where the places of the board itself go: the spaces of a grid, or the points of a diagram.

import { CARD_HEIGHT, isFlat } from "./tokens.js";

/** @typedef {import("./geometry.js").Box} Box */
/** @typedef {import("./geometry.js").Slot} Slot */
/** @typedef {{from: Spot, to: Spot, centre: Spot | null}} Wire A line, or an arc round `centre`. */
/** @typedef {{x: number, y: number}} Spot */

/**
 * @typedef {object} Field
 * @property {Box} frame
 * @property {Box} inner What the places cover.
 * @property {"chequered" | Pattern | "plate" | "disc"} ground
 * @property {Slot[]} slots
 * @property {Wire[]} strokes
 */

/** How much higher than wide a space for a card may be. */
const CARD_SHAPE = 1.32;
/** In a cascade, the heights of a card and of the part that the next leaves in sight, as shares of a column's width. */
const CASCADE = { card: 1.24, strip: 0.44 };
/** The room around a diagram's outermost points, in pieces. */
const RIM = 0.7;

/**
 * @param {View} view
 * @param {Grid} grid
 */
function groundOf({ zones }, grid) {
  if (grid.pattern) return grid.pattern;
  const places = grid.rows.flat();
  if (
    grid.file_totals ||
    grid.rank_totals ||
    zones.some((zone) => zone.axes) ||
    places.some((place) => place?.district !== undefined)
  )
    return "plain";
  return places.some((place) => place?.tokens.some(isFlat)) ? "cloth" : "chequered";
}

/**
 * @param {View} view
 * @param {Grid} grid
 * @param {import("./geometry.js").Spacing} spacing
 * @param {number} room The height that there is. Cards take more of it if they can.
 * @returns {(size: number) => Field}
 */
function gridField(view, grid, { margin, totals }, room) {
  const ground = groundOf(view, grid);
  const [top, right] = [grid.file_totals ? totals : margin, grid.rank_totals ? totals : margin];
  const rows = grid.ranks.length;
  return (size) => {
    const stretches = ground === "cloth" && !grid.pattern && view.zones.length === 0;
    const height = stretches
      ? Math.floor(Math.max(size, Math.min(size * CARD_SHAPE, (room - top - margin) / rows)))
      : size;
    const inner = { x: margin, y: top, width: size * grid.files.length, height: height * rows };
    /** @type {Slot[]} */
    const slots = [];
    grid.rows.forEach((row, rank) =>
      row.forEach((place, file) => {
        const box = { x: margin + (file + 0.5) * size, y: top + (rank + 0.5) * height, width: size, height };
        if (place)
          slots.push({
            ...box,
            place,
            kind: ground === "dots" || ground === "lines" ? "dot" : "space",
            size: height,
            dark: ground === "chequered" && (file + rows - rank) % 2 === 1,
          });
      }),
    );
    return {
      frame: { x: 0, y: 0, width: margin + inner.width + right, height: top + inner.height + margin },
      inner,
      ground,
      slots,
      strokes: [],
    };
  };
}

/**
 * A place is the part of its card that is in sight.
 * @param {Grid} grid
 * @param {import("./geometry.js").Spacing} spacing
 * @returns {(size: number) => Field}
 */
function cascadeField({ files, rows }, { margin }) {
  return (size) => {
    const [strip, whole] = [size * CASCADE.strip, size * CASCADE.card];
    const inner = { x: 0, y: margin, width: size * files.length, height: (rows.length - 1) * strip + whole };
    /** @type {Slot[]} */
    const slots = rows.flatMap((row, rank) =>
      row.flatMap((place, file) => {
        if (!place?.tokens.length) return [];
        const height = rows[rank + 1]?.[file]?.tokens.length ? strip : whole;
        const box = { x: (file + 0.5) * size, y: margin + rank * strip + height / 2, width: size * 0.94, height };
        return [{ ...box, place, kind: "card", size: whole / CARD_HEIGHT }];
      }),
    );
    return {
      frame: { ...inner, y: 0, height: margin + inner.height + 3 },
      inner,
      ground: "cascade",
      slots,
      strokes: [],
    };
  };
}

/**
 * @param {Spot} one
 * @param {Spot} other
 */
export function distance(one, other) {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

/**
 * The middle of an arc, which can lie beyond every point.
 * @param {Wire} stroke
 */
function bulge({ from, to, centre }) {
  const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  if (!centre) return middle;
  const stretch = distance(from, centre) / (distance(middle, centre) || Infinity);
  return { x: centre.x + (middle.x - centre.x) * stretch, y: centre.y + (middle.y - centre.y) * stretch };
}

/**
 * A piece is as wide as the two nearest points are apart.
 * @param {Diagram} diagram
 * @param {Grid} grid
 * @returns {(size: number) => Field}
 */
function diagramField({ points, links }, grid) {
  const places = new Map(grid.rows.flat().map((place) => [place?.id, place]));
  const byId = new Map(points.map((point) => [point.id, point]));
  const strokes = links.flatMap((link) => {
    const [from, to] = [byId.get(link.from), byId.get(link.to)];
    return from && to ? [{ from, to, centre: link.centre && { x: link.centre[0], y: link.centre[1] } }] : [];
  });
  const nearest = Math.min(
    ...points.map((point, index) => Math.min(...points.slice(0, index).map((other) => distance(point, other)))),
  );
  const apart = Number.isFinite(nearest) ? Math.max(1, nearest) : 1;
  const spots = [...points, ...strokes.map(bulge)];
  const [xs, ys] = [spots.map((spot) => spot.x), spots.map((spot) => spot.y)];
  const [across, down] = [Math.max(...xs) - Math.min(...xs), Math.max(...ys) - Math.min(...ys)];
  const middle = { x: Math.min(...xs) + across / 2, y: Math.min(...ys) + down / 2 };
  const isRound = spots.every((spot) => distance(spot, middle) <= 0.52 * Math.min(across, down));
  return (size) => {
    const frame = { x: 0, y: 0, width: (across / apart + 2 * RIM) * size, height: (down / apart + 2 * RIM) * size };
    const put = (/** @type {Spot} */ { x, y }) => ({
      x: frame.width / 2 + ((x - middle.x) * size) / apart,
      y: frame.height / 2 + ((y - middle.y) * size) / apart,
    });
    /** @type {Slot[]} */
    const slots = points.flatMap((point) => {
      const place = places.get(point.id);
      return place ? [{ ...put(point), width: size, height: size, size, place, kind: "point" }] : [];
    });
    // The keys go through the places in reading order.
    slots.sort((one, other) => one.y - other.y || one.x - other.x);
    const drawn = strokes.map(({ from, to, centre }) => ({
      from: put(from),
      to: put(to),
      centre: centre && put(centre),
    }));
    return { frame, inner: frame, ground: isRound ? "disc" : "plate", slots, strokes: drawn };
  };
}

/**
 * Gives the board for any size of piece, with its corner at (0, 0).
 * @param {View} view
 * @param {Grid} grid
 * @param {import("./geometry.js").Spacing} spacing
 * @param {number} height
 */
export function fieldMaker(view, grid, spacing, height) {
  if (grid.pattern === "cascade") return cascadeField(grid, spacing);
  return view.diagram?.points.length ? diagramField(view.diagram, grid) : gridField(view, grid, spacing, height);
}

/**
 * @param {Field} field
 * @param {number} right
 * @param {number} down
 * @returns {Field}
 */
export function moved({ frame, inner, ground, slots, strokes }, right, down) {
  /** @type {<Thing extends Spot>(thing: Thing) => Thing} */
  const move = (thing) => ({ ...thing, x: thing.x + right, y: thing.y + down });
  const drawn = strokes.map(({ from, to, centre }) => ({
    from: move(from),
    to: move(to),
    centre: centre && move(centre),
  }));
  return { frame: move(frame), inner: move(inner), ground, slots: slots.map(move), strokes: drawn };
}
