// How the board and the zones share the room.

import { fieldMaker, moved } from "./field.js";
import { clamp, spacingFor, sum } from "./geometry.js";
import { fillZone, widthOf } from "./zones.js";

/** @typedef {import("./field.js").Field} Field */
/** @typedef {import("./geometry.js").Slot} Slot */
/** @typedef {import("./geometry.js").Box & {zone: Zone, slots: Slot[]}} Panel */

/**
 * @typedef {object} Layout
 * @property {number} width
 * @property {number} height
 * @property {number} size The width of a space, or of a place if there is no board.
 * @property {import("./geometry.js").Spacing} spacing
 * @property {Field | null} field
 * @property {Panel[]} panels
 * @property {Slot[]} slots All of the field's and the panels'.
 */

const LARGEST = 120;
/** Places in zones are no wider than this share of the table, so that hands of any size look alike. */
const WIDEST_SHARE = 1 / 5.5;
const SMALLEST = 20;
/** Places in zones shrink to this before the whole drawing has to. */
const COMFORTABLE = 36;
/** The boxes of another seat's grid are only looked at, so they have this share of a space. */
const GLANCE = 0.6;
const MOST_GRIDS_IN_A_LINE = 4;
/** Places that are this large can still be tapped, and let three hands share a line. */
const ABREAST = 24;

/**
 * @param {Zone[]} zones
 * @param {(line: Zone[], zone: Zone) => boolean} joins Whether a zone that is no grid joins the line before it.
 */
function linesOf(zones, joins) {
  /** @type {Zone[][]} */
  const lines = [];
  for (const zone of zones) {
    const last = lines.at(-1);
    const fits =
      last && (zone.axes ? last[0]?.axes && last.length < MOST_GRIDS_IN_A_LINE : !last[0]?.axes && joins(last, zone));
    if (fits) last.push(zone);
    else lines.push([zone]);
  }
  return lines;
}

/**
 * Adds lines of zones, from `span.y` down. The zones of a line share its width by their weights.
 * @param {Layout} layout
 * @param {Zone[][]} lines
 * @param {{x: number, y: number, width: number}} span
 * @param {(zone: Zone) => number} sizeOf
 * @param {(zone: Zone) => number} [weigh]
 */
function addZones(layout, lines, span, sizeOf, weigh = () => 1) {
  const { spacing } = layout;
  let { y } = span;
  for (const line of lines) {
    const unit = (span.width - spacing.gap * (line.length - 1)) / sum(line.map(weigh));
    let { x } = span;
    const panels = line.map((zone) => {
      const box = { x, y, width: unit * weigh(zone) };
      x += box.width + spacing.gap;
      return { ...box, zone, ...fillZone(zone, box, sizeOf(zone), spacing) };
    });
    const height = Math.max(...panels.map((panel) => panel.height));
    layout.panels.push(...panels.map((panel) => ({ ...panel, height })));
    layout.slots.push(...panels.flatMap((panel) => panel.slots));
    layout.height = Math.max(layout.height, y + height);
    y += height + spacing.gap;
  }
  return layout;
}

/**
 * @param {Layout} layout
 * @param {Field} field
 * @param {number} x
 */
function addField(layout, field, x) {
  layout.field = moved(field, Math.round(x), Math.round(Math.max(0, layout.height - field.frame.height) / 2));
  layout.slots.unshift(...layout.field.slots);
  layout.height = Math.max(layout.height, field.frame.height);
  return layout;
}

/**
 * The places of zones keep in step with the board's, within what a finger needs.
 * @param {Layout} layout
 */
function sizesIn({ size, spacing }) {
  return (/** @type {Zone} */ zone) =>
    zone.axes ? size * GLANCE : spacing.tight ? clamp(size, 28, 44) : clamp(size, 44, 68);
}

/**
 * Adds zones below all that there is, two to a line where they fit.
 * @param {Layout} layout
 * @param {Zone[]} zones
 * @param {number} above The width of what is above them, which they match if they can.
 */
function addBelow(layout, zones, above) {
  const { spacing } = layout;
  const sizeOf = sizesIn(layout);
  const wanted = (/** @type {Zone} */ zone) => Math.min(layout.width, widthOf(zone, sizeOf(zone), spacing));
  const across = (/** @type {Zone[]} */ line) => sum(line.map(wanted)) + spacing.gap * (line.length - 1);
  const areHands = (/** @type {Zone[]} */ line) => line.every((zone) => zone.owner !== null);
  const lines = linesOf(zones, (line, zone) => line.length === 1 && across([...line, zone]) <= layout.width);
  const width = Math.min(layout.width, Math.max(above, ...lines.map(across)));
  const span = { x: Math.round((layout.width - width) / 2), y: layout.height + spacing.gap, width };
  return addZones(layout, lines, span, sizeOf, areHands(zones) ? undefined : wanted);
}

/**
 * All the zones in a column beside the board, unless that would squeeze them.
 * @param {Layout} layout
 * @param {Field} field
 * @param {Zone[]} zones
 */
function withColumn(layout, field, zones) {
  const { spacing } = layout;
  const sizeOf = sizesIn(layout);
  const left = field.frame.width + spacing.gap;
  const width = Math.min(layout.width - left, Math.max(...zones.map((zone) => widthOf(zone, sizeOf(zone), spacing))));
  if (zones.length === 0 || zones.some((zone) => width < sizeOf(zone) + 44)) return null;
  const x = (layout.width - left - width) / 2;
  addZones(
    layout,
    zones.map((zone) => [zone]),
    { x: x + left, y: 0, width },
    sizeOf,
  );
  const isSqueezed = layout.panels.some(({ zone, slots }) => slots.some((slot) => slot.size < 0.85 * sizeOf(zone)));
  return isSqueezed ? null : addField(layout, field, x);
}

/**
 * The viewer's own grid is picked from, so it stands beside the board and is as large.
 * @param {Layout} layout
 * @param {Field} field
 * @param {Zone[]} zones
 * @param {Zone} own
 */
function withOwnGrid(layout, field, zones, own) {
  const [left, width] = [field.frame.width + layout.spacing.gap, widthOf(own, layout.size, layout.spacing)];
  layout.width = Math.max(layout.width, left + width);
  const x = (layout.width - left - width) / 2;
  addZones(layout, [[own]], { x: x + left, y: 0, width }, () => layout.size);
  return addBelow(
    addField(layout, field, x),
    zones.filter((zone) => zone !== own),
    left + width,
  );
}

/**
 * @param {Layout} layout
 * @param {Field} field
 * @param {Zone[]} zones
 */
function withZonesBelow(layout, field, zones) {
  layout.width = Math.max(layout.width, field.frame.width);
  return addBelow(addField(layout, field, (layout.width - field.frame.width) / 2), zones, field.frame.width);
}

/**
 * Lays a view out as large as it fits. If it does not fit at all, the layout is larger than the room.
 * @param {View} view
 * @param {number} width
 * @param {number} height
 * @param {number | null} [seat] The viewer's.
 * @returns {Layout}
 */
export function layOut(view, width, height, seat = null) {
  const { grid, zones } = view;
  const spacing = spacingFor(width, height);
  /** @type {(size: number) => Layout} */
  const blank = (size) => ({ width, height: 0, size, spacing, field: null, panels: [], slots: [] });
  const fits = (/** @type {Layout} */ layout) => layout.width <= width && layout.height <= height;

  if (!grid) {
    // The hands of rivals lie abreast, three of them if they are small.
    const rivals = zones.slice(0, -1).filter((zone) => zone.owner !== null);
    const isSmall = (/** @type {Zone} */ zone) => widthOf({ ...zone, title: "" }, ABREAST, spacing) <= width / 3;
    const abreast = rivals.length === 3 && rivals.every(isSmall) ? 3 : 2;
    const lines = linesOf(
      zones,
      (line, zone) =>
        line.length < abreast &&
        [...line, zone].every((one) => rivals.includes(one)) &&
        line.at(-1)?.owner !== zone.owner,
    );
    for (let size = Math.min(LARGEST, width * WIDEST_SHARE); ; size -= 2) {
      const layout = addZones(blank(size), lines, { x: 0, y: 0, width }, () => size);
      if (fits(layout) || size <= COMFORTABLE) return layout;
    }
  }

  const fieldAt = fieldMaker(view, grid, spacing, height);
  const own = zones.find((zone) => zone.axes && seat !== null && zone.owner === seat);
  for (let size = LARGEST; ; size -= 1) {
    const field = fieldAt(size);
    if (size > SMALLEST && (field.frame.width > width || field.frame.height > height)) continue;
    const layout = own ? withOwnGrid(blank(size), field, zones, own) : withZonesBelow(blank(size), field, zones);
    if (fits(layout)) return layout;
    const beside = own ? null : withColumn(blank(size), field, zones);
    if (beside && fits(beside)) return beside;
    if (size <= SMALLEST) return layout;
  }
}
