// The makes of round piece: counters, checkers, stones, and little figures. Each fits a square of 100.

import { svg } from "../dom.js";

/** @typedef {import("../dom.js").Child} Child */

export const RADIUS = 38;

/** @param {Child[]} face */
export function round(face, radius = RADIUS) {
  return [
    svg("circle", { class: "shadow", r: radius + 1, cx: 1.5, cy: 4 }),
    svg("circle", { class: "body", r: radius }),
    ...face,
    svg("circle", { class: "sheen", r: radius }),
  ];
}

/**
 * @param {string} d Its outline.
 * @param {Child[]} face
 */
export function shaped(d, face = []) {
  return [
    svg("path", { class: "shadow", d, transform: "translate(2 5)" }),
    svg("path", { class: "body", d }),
    ...face,
    svg("path", { class: "sheen", d }),
  ];
}

function jewel() {
  return [
    svg("circle", { class: "setting", r: RADIUS - 3 }),
    svg("path", { class: "jewel", d: "M-14-18H14L25-5L0 25L-25-5Z" }),
    svg("path", { class: "facets", d: "M-25-5H25M-14-18L-9-5L0 25L9-5L14-18M-9-5L0-18L9-5" }),
  ];
}

/**
 * What is on the top of a round piece, which is all that shows in a stack.
 * @param {Make | "chip"} make
 */
export function topOf(make) {
  const groove = (/** @type {number} */ r) => svg("circle", { class: "groove", r });
  if (make === "chip")
    return [svg("circle", { class: "spots", r: RADIUS - 5, pathLength: 24 }), svg("circle", { class: "inlay", r: 22 })];
  if (make === "checker")
    return [svg("circle", { class: "ridges", r: RADIUS - 5, pathLength: 48 }), groove(26), groove(17)];
  return make === "jewel" ? jewel() : [groove(27)];
}

const PEBBLE = "M-39 5C-42-18-20-35 4-34C27-33 42-16 39 6C36 27 15 36-7 35C-25 34-37 22-39 5Z";
const PAWN =
  "M-31 40V31Q-30 24-19 22Q-9 10-9-6H-18Q-20-12-11-14A17 17 0 1 1 11-14Q20-12 18-6H9Q9 10 19 22Q30 24 31 31V40Z";
const HOUSE = "M-29 34V-1H-39L0-37L17-21V-32H27V-12L39-1H29V34Z";
const SHIELD = "M-31-31Q-14-29 0-39Q14-29 31-31V0Q31 27 0 41Q-31 27-31 0Z";
const HAT = "M-46 15Q-40 5-24 7L-20-20Q0-31 20-20L24 3Q36-1 46-8Q49 12 29 25Q5 38-22 33Q-44 28-46 15Z";
const PLUME = "M15 7Q-8 4-26-8Q-45-22-43-40Q-36-33-30-35Q-27-29-19-31Q-16-24-8-24Q8-14 15 7Z";

/** @type {Partial<Record<Make, () => Child[]>>} */
const FIGURES = {
  stone: () => round([svg("ellipse", { class: "glint", cx: -15, cy: -19, rx: 13, ry: 9 })], 44),
  pebble: () => shaped(PEBBLE, [svg("path", { class: "groove", d: "M-26-10Q-17-23 0-24" })]),
  pawn: () => shaped(PAWN, [svg("path", { class: "groove", d: "M-19 22H19M-10-6H10" })]),
  house: () => shaped(HOUSE, [svg("path", { class: "door", d: "M-7 34V15H7V34Z" })]),
  shield: () => shaped(SHIELD, [svg("path", { class: "charge", d: "M-4-27H4V-9H22V-1H4V29H-4V-1H-22V-9H-4Z" })]),
  hat: () => [
    ...shaped(HAT, [svg("path", { class: "ribbon", d: "M-24 9Q0 20 24 5" })]),
    svg("path", { class: "plume", d: PLUME }),
  ],
  writing: () => [svg("circle", { class: "pen", r: 30 })],
};

/**
 * A piece from above. A make that this page does not know is drawn as a counter.
 * @param {Make | "chip"} make
 */
export function drawPiece(make) {
  return (make !== "chip" && FIGURES[make]?.()) || round(topOf(make));
}
