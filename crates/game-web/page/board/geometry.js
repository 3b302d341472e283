// The measures that the parts of a layout share. All are in pixels.

/** @typedef {{x: number, y: number, width: number, height: number}} Box */

/**
 * A place, by its centre. `size` is the room that one token has, and its label has `pitch` by
 * `caption` below it. It is a `space` of the grid, a `dot` where its lines meet,
 * a `card` of a cascade, a `point` of a diagram, a `box` of a zone's own grid,
 * a `line` of a score sheet, a `fan` of cards or dice, or any other `well` of a zone.
 * @typedef {Box & {place: Place, kind: "space" | "dot" | "card" | "point" | "box" | "line" | "fan" | "well", size: number, caption?: number, pitch?: number, dark?: boolean}} Slot
 */

/** @typedef {{gap: number, padding: number, title: number, caption: number, margin: number, totals: number, tight: boolean}} Spacing */

const SMALL_ROOM = 480;
/** About how wide a letter is, as a share of its height. */
export const LETTER_WIDTH = 0.58;

/**
 * @param {number} width
 * @param {number} height
 * @returns {Spacing}
 */
export function spacingFor(width, height) {
  return Math.min(width, height) < SMALL_ROOM
    ? { gap: 5, padding: 4, title: 19, caption: 14, margin: 12, totals: 18, tight: true }
    : { gap: 8, padding: 6, title: 24, caption: 17, margin: 22, totals: 30, tight: false };
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export function clamp(value, least, most) {
  return Math.max(least, Math.min(most, value));
}

/** @param {number[]} numbers */
export function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}
