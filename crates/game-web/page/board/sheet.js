// A line of a score sheet: its caption, its strokes in fives, and its amount.

import { figure, svg } from "../dom.js";
import { lettering } from "./tokens.js";

/** These are shares of a line's height. */
const TYPE = 0.52;
const FIGURE = 0.33;
const STROKES = 2.1;
const AMOUNT = 1.85;
const INDENT = 0.25;

/** @param {Place[]} places */
function captionWidth(places) {
  return Math.max(...places.map((place) => place.label.length)) * FIGURE + 2 * INDENT;
}

/**
 * How many times as wide as high these lines must be.
 * @param {Place[]} places
 */
export function lineWidth(places) {
  return captionWidth(places) + STROKES + AMOUNT;
}

/**
 * Each fifth stroke crosses the four before it. They close up if there are many.
 * @param {number} count
 * @param {number} left
 * @param {number} room
 * @param {number} size
 */
function strokes(count, left, room, size) {
  const step = Math.min(size * 0.2, room / (count * 1.1));
  const reach = size * 0.28;
  const stroke = (/** @type {number} */ index) => {
    const x = left + (index + 0.5 + Math.floor(index / 5) * 0.5) * step;
    return index % 5 === 4
      ? `M${x - 4.6 * step} ${reach * 0.6}L${x - 0.4 * step} ${-reach * 0.6}`
      : `M${x + 0.4} ${-reach}L${x - 0.4} ${reach}`;
  };
  return svg("path", {
    class: "strokes",
    "stroke-width": Math.min(size * 0.07, step * 0.55),
    d: Array.from({ length: count }, (_, index) => stroke(index)).join(""),
  });
}

/**
 * @param {import("./geometry.js").Slot} slot
 * @param {Place[]} sheet All the lines that this one lines up with.
 */
export function drawLine({ place, width, size }, sheet) {
  const [left, right] = [-width / 2, width / 2];
  const caption = captionWidth(sheet) * size;
  const amount = sheet.some((line) => line.amount !== undefined) ? AMOUNT * size : INDENT * size;
  return [
    lettering(place.label, size * TYPE, { class: "lettering entry", x: left + INDENT * size }),
    strokes(place.tokens.length, left + caption, width - caption - amount, size),
    place.amount !== undefined &&
      lettering(figure(place.amount), size * TYPE, {
        class: `lettering amount ${place.amount < 0 ? "negative" : ""}`,
        x: right - INDENT * size,
      }),
  ];
}
