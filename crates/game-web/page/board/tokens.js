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
export function lettering(text, size, attributes = {}) {
  return svg("text", { class: "lettering", "font-size": size, ...attributes }, text);
}

/** @param {Token | undefined} token */
export function isFlat(token) {
  return token?.shape === "card" || token?.shape === "card-back";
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

/**
 * A card is `whole`, or lies in a fan with only its `corner` showing, or is widened to a `tile` that
 * can be read on a very small space.
 * @typedef {"whole" | "corner" | "tile"} Cut
 */

/**
 * @param {Cut} cut
 * @param {number} inset
 */
function outline(cut, inset) {
  const width = (cut === "tile" ? 86 : 64) - 2 * inset;
  return { x: -width / 2, y: inset - 43, width, height: 86 - 2 * inset, rx: 7 - inset / 2 };
}

/**
 * @param {Cut} cut
 * @param {import("../dom.js").Child[]} face
 */
function card(cut, face) {
  const edge = outline(cut, 0);
  return [
    svg("rect", { ...edge, class: "shadow", x: edge.x + 1, y: edge.y + 3 }),
    svg("rect", { ...edge, class: "paper" }),
    ...face,
  ];
}

/**
 * The ink colours the face. If the card has an owner too, the owner colours its border.
 * @param {Token} token
 * @param {Cut} cut
 */
function cardFace({ label, emblem, rank, ink, owner }, cut) {
  const isBordered = ink !== undefined && owner !== null;
  const frame = svg("rect", { ...outline(cut, isBordered ? 2 : 5), class: isBordered ? "border" : "frame" });
  const [initial = ""] = label;
  const index = rank ?? (emblem ? initial : label);
  const print = (
    /** @type {string} */ text,
    /** @type {string} */ part,
    /** @type {number[]} */ [size = 0, x = 0, y = 0, room = 0],
  ) =>
    lettering(text, size, {
      class: `lettering ${part}`,
      x,
      y,
      ...(part === "index" && text.length > 1 && { textLength: room, lengthAdjust: "spacingAndGlyphs" }),
    });
  const [first, second] = {
    whole: [
      [40, 0, -17, 42],
      [38, 0, 19],
    ],
    corner: [
      [40, -14, -20, 29],
      [36, -14, 18],
    ],
    tile: [
      [54, -17, -6, 42],
      [46, 21, 10],
    ],
  }[cut];
  const alone = cut === "corner" ? first : [index.length > 1 ? 34 : 46, 0, 0, 44];
  // The selector asks for the plain sign, where there is also an emoji.
  const face = emblem
    ? [print(index, "index", first ?? []), print(`${emblem}\uFE0E`, "emblem", second ?? [])]
    : [print(index, "index", alone ?? [])];
  return [(isBordered || cut !== "corner") && frame, svg("g", { class: ink && `tone-${ink}` }, face)];
}

/** Where a die's pips are, counted across and down a square of nine. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** A face that has no pips is written. @param {Token} token */
function die({ label, owner }) {
  const cube = { x: -39, y: -39, width: 78, height: 78, rx: 15 };
  const pips = PIPS[Number(label) - 1]?.map((spot) =>
    svg("circle", { class: "pip", cx: (spot % 3) * 20 - 20, cy: Math.floor(spot / 3) * 20 - 20, r: 7.5 }),
  );
  const body = [svg("rect", { ...cube, class: "shadow", x: -37, y: -34 }), svg("rect", { ...cube, class: "body" })];
  return [
    svg(
      "g",
      { class: owner === null && "tone-white" },
      body,
      pips ?? lettering(label, 44),
      svg("rect", { ...cube, fill: "url(#sheen)", opacity: 0.6 }),
    ),
  ];
}

function bean() {
  const d = "M-38 2C-40-22-14-28 0-18C14-28 40-22 38 2C36 22 16 27 0 27S-36 22-38 2Z";
  return [
    svg("path", { class: "shadow", d, transform: "translate(2 6)" }),
    svg("path", { class: "body", d }),
    svg("path", { d, fill: "url(#sheen)" }),
  ];
}

/**
 * A token from above. A shape that this page does not know is drawn as a disc.
 * @param {Token} token
 * @param {SeatInfo[]} seats
 * @param {Cut} cut
 */
export function drawToken(token, seats, cut = "whole") {
  /** @type {Record<string, () => import("../dom.js").Child[]>} */
  const shapes = {
    gem: () => round(jewel()),
    card: () => card(cut, cardFace(token, cut)),
    "card-back": () => card(cut, [svg("rect", { ...outline(cut, 5), fill: "url(#lattice)" })]),
    die: () => die(token),
    bean,
  };
  // A number is what the piece is worth, and must be read at a glance.
  const face = token.rank ?? letterOf(token, seats);
  const disc = () =>
    round(
      /^\d+$/.test(face) && token.shape !== "chip" ? [lettering(face, 48)] : [...markings(token), lettering(face, 30)],
    );
  return svg("g", { class: `token ${tone(seats, token.owner)}` }, shapes[token.shape]?.() ?? disc());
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
    token.shape === "chip" &&
      svg("path", { class: "edge-spots", d: rim, pathLength: 20, "stroke-width": thickness * 0.7 }),
    labelled && thickness >= 10 && lettering(letter, thickness, { y: RADIUS * TILT + thickness / 2 }),
    svg(
      "g",
      { transform: `scale(1 ${TILT})` },
      svg("circle", { class: "body", r: RADIUS }),
      face,
      svg("circle", { r: RADIUS, fill: "url(#sheen)" }),
    ),
    token.shape !== "gem" && lettering(letter, 19),
  );
}
