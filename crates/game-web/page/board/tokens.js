// The look of each shape of token. Each is drawn around (0, 0), to fit a square of 100.

import { svg, tone } from "../dom.js";

/** How much flatter a round token looks from the side. */
const TILT = 0.5;
const RADIUS = 38;

/**
 * @param {string} text
 * @param {number} size
 * @param {import("../dom.js").Attributes} attributes
 */
function lettering(text, size, attributes = {}) {
  return svg("text", { class: "lettering", "font-size": size, ...attributes }, text);
}

/**
 * White and black can be told apart without colour, and look better without a letter.
 * @param {Token} token
 * @param {SeatInfo[]} seats
 */
function letterOf(token, seats) {
  const color = token.owner === null ? "" : seats[token.owner]?.color;
  const saysOnlyColor = (color === "white" || color === "black") && token.label.toLowerCase() === color[0];
  return saysOnlyColor ? "" : token.label;
}

/** @param {import("../dom.js").Child[]} face */
function round(face) {
  return [
    svg("circle", { class: "shadow", r: RADIUS + 1, cx: 1.5, cy: 4 }),
    svg("circle", { class: "body", r: RADIUS }),
    ...face,
    svg("circle", { r: RADIUS, fill: "url(#sheen)" }),
  ];
}

/** @param {Token} token */
function markings(token) {
  if (token.shape !== "chip") return [svg("circle", { class: "groove", r: 27 })];
  return [svg("circle", { class: "spots", r: RADIUS - 5, pathLength: 24 }), svg("circle", { class: "inlay", r: 22 })];
}

function jewel() {
  return [
    svg("circle", { class: "setting", r: RADIUS - 3 }),
    svg("path", { class: "jewel", d: "M-14-18H14L25-5L0 25L-25-5Z" }),
    svg("path", { class: "facets", d: "M-25-5H25M-14-18L-9-5L0 25L9-5L14-18M-9-5L0-18L9-5" }),
  ];
}

/** @param {import("../dom.js").Child[]} face */
function card(face) {
  const outline = { x: -32, y: -43, width: 64, height: 86, rx: 7 };
  return [svg("rect", { ...outline, class: "shadow", x: -31, y: -40 }), svg("rect", { ...outline, class: "paper" }), ...face];
}

/** @param {Token} token */
function cardFace({ label, emblem }) {
  const frame = svg("rect", { class: "frame", x: -27, y: -38, width: 54, height: 76, rx: 4 });
  if (!emblem) return [frame, lettering(label, label.length > 1 ? 32 : 46, { class: "lettering index" })];
  const [initial = ""] = label;
  // The selector asks for the plain sign, where there is also an emoji.
  const sign = lettering(`${emblem}\uFE0E`, 30, { class: "lettering emblem", y: 18 });
  return [frame, lettering(initial, 36, { class: "lettering index", y: -16 }), sign];
}

function bean() {
  const outline = "M-38 2C-40-22-14-28 0-18C14-28 40-22 38 2C36 22 16 27 0 27S-36 22-38 2Z";
  return [
    svg("path", { class: "shadow", d: outline, transform: "translate(2 6)" }),
    svg("path", { class: "body", d: outline }),
    svg("path", { d: outline, fill: "url(#sheen)" }),
  ];
}

/**
 * A token from above. A shape that this page does not know is drawn as a disc.
 * @param {Token} token
 * @param {SeatInfo[]} seats
 */
export function drawToken(token, seats) {
  /** @type {Record<string, () => import("../dom.js").Child[]>} */
  const shapes = {
    gem: () => round(jewel()),
    card: () => card(cardFace(token)),
    "card-back": () => card([svg("rect", { x: -27, y: -38, width: 54, height: 76, rx: 4, fill: "url(#lattice)" })]),
    bean,
  };
  const parts = shapes[token.shape]?.() ?? round([...markings(token), lettering(letterOf(token, seats), 30)]);
  return svg("g", { class: `token ${tone(seats, token.owner)}` }, parts);
}

/**
 * A round token from the side, as one layer of a stack, with its top face around (0, 0).
 * @param {Token} token
 * @param {SeatInfo[]} seats
 * @param {number} thickness
 * @param {boolean} labelled Whether its edge must say what it is.
 */
export function drawLayer(token, seats, thickness, labelled) {
  const arc = `A${RADIUS} ${RADIUS * TILT} 0 0`;
  const rim = `M${-RADIUS} ${thickness / 2}${arc} 0 ${RADIUS} ${thickness / 2}`;
  const letter = letterOf(token, seats);
  const face = token.shape === "gem" ? jewel() : markings(token);
  return svg(
    "g",
    { class: `token ${tone(seats, token.owner)}` },
    svg("path", { class: "edge", d: `M${-RADIUS} 0V${thickness}${arc} 0 ${RADIUS} ${thickness}V0Z` }),
    token.shape === "chip" && svg("path", { class: "edge-spots", d: rim, pathLength: 20, "stroke-width": thickness * 0.7 }),
    labelled && thickness >= 10 && lettering(letter, thickness, { y: RADIUS * TILT + thickness / 2 }),
    svg("g", { transform: `scale(1 ${TILT})` }, svg("circle", { class: "body", r: RADIUS }), face, svg("circle", { r: RADIUS, fill: "url(#sheen)" })),
    token.shape !== "gem" && lettering(letter, 19),
  );
}
